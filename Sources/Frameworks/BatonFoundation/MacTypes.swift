@_exported import Foundation

// Names that Foundation brings along on Apple's platforms and lacks on Linux.

public typealias OSStatus = Int32
public typealias FourCharCode = UInt32
public typealias OSType = FourCharCode
public typealias NSErrorPointer = UnsafeMutablePointer<NSError?>?

public let noErr: OSStatus = 0
public let NSEC_PER_SEC: UInt64 = 1_000_000_000
public let NSEC_PER_MSEC: UInt64 = 1_000_000
public let USEC_PER_SEC: UInt64 = 1_000_000

/// The value of a C constant such as `'spkr'`.
package func fourCharCode<Code: FixedWidthInteger>(_ text: String) -> Code {
    text.utf8.reduce(0) { $0 << 8 | Code($1) }
}

extension BinaryInteger {
    /// The value as a four-character code, such as `'!act'`, or as a number if it is not one.
    public var fourCharDescription: String {
        guard let code = UInt32(exactly: self) else { return String(self) }
        let bytes = [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: code >> $0) }
        guard bytes.allSatisfy({ $0 >= 0x20 && $0 < 0x7F }) else { return String(self) }
        return "'\(String(decoding: bytes, as: UTF8.self))'"
    }
}

/// Lets a convenience initialiser return an instance of a subclass, as Objective-C's can.
package protocol MadeByFactory {}

extension MadeByFactory {
    package init(substituting instance: AnyObject) {
        guard let instance = instance as? Self else { preconditionFailure("\(Self.self) cannot be made this way") }
        self = instance
    }
}
