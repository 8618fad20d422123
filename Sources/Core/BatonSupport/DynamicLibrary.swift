import Foundation

/// A C library that is loaded on first need, and never unloaded.
///
/// It is unchecked because it holds a pointer. The library is never closed, and `dlsym` is safe on any thread.
package struct DynamicLibrary: @unchecked Sendable {
    private let name: String
    private let handle: UnsafeMutableRawPointer

    /// Nil if it is not installed.
    package init?(_ name: String) {
        guard let handle = dlopen(name, RTLD_NOW) else { return nil }
        (self.name, self.handle) = (name, handle)
    }

    /// The function must be `@convention(c)`, and in every release of the library.
    package subscript<Function>(symbol: String) -> Function {
        guard let address = dlsym(handle, symbol) else { fatalError("\(name) lacks \(symbol)") }
        return unsafeBitCast(address, to: Function.self)
    }
}
