import CSystemd

/// A D-Bus value. Reading unwraps variants and widens integers.
package indirect enum BusValue: Equatable, Sendable {
    case bool(Bool)
    case int32(Int32)
    case uint32(UInt32)
    case int64(Int64)
    case double(Double)
    case string(String)
    case objectPath(String)
    /// The signature is that of one element.
    case array(String, [BusValue])
    /// `a{sv}`.
    case dictionary([String: BusValue])
    case variant(BusValue)

    package static func strings(_ strings: [String]) -> BusValue { .array("s", strings.map(BusValue.string)) }

    package var string: String? {
        switch self {
        case .string(let text), .objectPath(let text): text
        default: nil
        }
    }

    package var integer: Int? {
        switch self {
        case .int32(let number): Int(number)
        case .uint32(let number): Int(number)
        case .int64(let number): Int(number)
        default: nil
        }
    }

    package var elements: [BusValue] {
        if case .array(_, let elements) = self { elements } else { [] }
    }

    package subscript(key: String) -> BusValue? {
        if case .dictionary(let entries) = self { entries[key] } else { nil }
    }

    package var signature: String {
        switch self {
        case .bool: "b"
        case .int32: "i"
        case .uint32: "u"
        case .int64: "x"
        case .double: "d"
        case .string: "s"
        case .objectPath: "o"
        case .array(let element, _): "a" + element
        case .dictionary: "a{sv}"
        case .variant: "v"
        }
    }

    /// Returns false if sd-bus refuses the value.
    func append(to message: OpaquePointer) -> Bool {
        let type = signature.utf8CString[0]
        func basic(_ value: some BitwiseCopyable) -> Bool {
            withUnsafeBytes(of: value) { sd_bus_message_append_basic(message, type, $0.baseAddress) >= 0 }
        }
        func container(_ type: Unicode.Scalar, of contents: String, _ fill: () -> Bool) -> Bool {
            sd_bus_message_open_container(message, CChar(type.value), contents) >= 0 && fill()
                && sd_bus_message_close_container(message) >= 0
        }
        switch self {
        case .bool(let value): return basic(Int32(value ? 1 : 0))
        case .int32(let value): return basic(value)
        case .uint32(let value): return basic(value)
        case .int64(let value): return basic(value)
        case .double(let value): return basic(value)
        case .string(let text), .objectPath(let text):
            // sd-bus refuses noncharacters, which a file name or a tag may well contain.
            let scalars = text.unicodeScalars.lazy.map { $0.properties.isNoncharacterCodePoint ? "\u{FFFD}" : $0 }
            // All of them start with one of the highest bytes.
            return (text.utf8.contains { $0 >= 0xEF } ? String(String.UnicodeScalarView(scalars)) : text).withCString {
                sd_bus_message_append_basic(message, type, $0) >= 0
            }
        case .array(let element, let values):
            return container("a", of: element) { values.allSatisfy { $0.append(to: message) } }
        case .variant(let value):
            return container("v", of: value.signature) { value.append(to: message) }
        case .dictionary(let entries):
            return container("a", of: "{sv}") {
                entries.sorted { $0.key < $1.key }.allSatisfy { key, value in
                    container("e", of: "sv") {
                        BusValue.string(key).append(to: message) && BusValue.variant(value).append(to: message)
                    }
                }
            }
        }
    }
}

/// Reads a message's values, and gives up on one that would take more than its budget of memory.
struct BusReader {
    private static let costOfValue = 32

    let message: OpaquePointer
    var budget: Int

    /// To the end of the message or of the open container.
    mutating func values() -> [BusValue]? {
        var values: [BusValue] = []
        var type: CChar = 0
        var contents: UnsafePointer<CChar>?
        while sd_bus_message_peek_type(message, &type, &contents) > 0 {
            budget -= Self.costOfValue
            guard budget > 0, let value = value(of: type, contents.map { String(cString: $0) } ?? "") else {
                return nil
            }
            values.append(value)
        }
        return values
    }

    private mutating func value(of type: CChar, _ contents: String) -> BusValue? {
        func basic<Value: BitwiseCopyable>(_ zero: Value) -> Value? {
            var value = zero
            return withUnsafeMutableBytes(of: &value) { sd_bus_message_read_basic(message, type, $0.baseAddress) } > 0
                ? value : nil
        }
        switch Unicode.Scalar(UInt8(truncatingIfNeeded: type)) {
        case "b": return basic(Int32(0)).map { .bool($0 != 0) }
        case "y": return basic(UInt8(0)).map { .int32(Int32($0)) }
        case "n": return basic(Int16(0)).map { .int32(Int32($0)) }
        case "q": return basic(UInt16(0)).map { .int32(Int32($0)) }
        case "i", "h": return basic(Int32(0)).map(BusValue.int32)
        case "u": return basic(UInt32(0)).map(BusValue.uint32)
        case "x", "t": return basic(Int64(0)).map(BusValue.int64)
        case "d": return basic(0.0).map(BusValue.double)
        case "s", "o", "g":
            guard let text = basic(UnsafePointer<CChar>?.none) ?? nil else { return nil }
            budget -= strlen(text)
            return budget > 0 ? .string(String(cString: text)) : nil
        case let kind:
            guard sd_bus_message_enter_container(message, type, contents) > 0, let inner = values(),
                sd_bus_message_exit_container(message) >= 0
            else { return nil }
            if kind == "v" { return inner.first }
            guard kind == "a", contents.hasPrefix("{s") else { return .array(contents, inner) }
            let entries = inner.map(\.elements).compactMap { pair in pair.first?.string.map { ($0, pair[1]) } }
            return .dictionary(Dictionary(entries) { _, last in last })
        }
    }
}
