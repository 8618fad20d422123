@_exported import Foundation

// Names that Foundation brings along on Apple's platforms and lacks on Linux.

/// The result of a C function: 0 for success, and otherwise a negative number or a four-character code.
public typealias OSStatus = Int32
/// Four ASCII characters, with the first in the highest byte. `fourCharDescription` spells them out.
public typealias FourCharCode = UInt32
/// Another name for a four-character code.
public typealias OSType = FourCharCode
/// The Boolean of the C interfaces. Read it with `boolValue`.
public typealias DarwinBoolean = ObjCBool
/// Where a method puts its error. Pass nil to ignore it.
public typealias NSErrorPointer = UnsafeMutablePointer<NSError?>?

/// The `OSStatus` of success.
public let noErr: OSStatus = 0
/// Nanoseconds in a second, which also serves as a time scale.
public let NSEC_PER_SEC: UInt64 = 1_000_000_000
/// Nanoseconds in a millisecond.
public let NSEC_PER_MSEC: UInt64 = 1_000_000
/// Microseconds in a second.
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
package protocol FactoryInitializable {}

extension FactoryInitializable {
    package init(substituting instance: AnyObject) {
        guard let instance = instance as? Self else { preconditionFailure("\(Self.self) cannot be made this way") }
        self = instance
    }
}
