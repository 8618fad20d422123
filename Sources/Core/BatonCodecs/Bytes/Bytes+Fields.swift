/// Reads header fields. Offsets count from the collection's start, and out-of-range bytes are omitted.
extension RandomAccessCollection<UInt8> where Index == Int {
    func field(_ offset: Int, _ length: Int) -> SubSequence {
        dropFirst(Swift.max(0, offset)).prefix(Swift.max(0, length))
    }

    /// Values too large to be a real size or count are clamped, so that adding them cannot overflow.
    package func bigEndian(_ offset: Int, _ length: Int) -> Int {
        Int(Swift.min(1 << 56, field(offset, length).reduce(UInt64(0)) { $0 << 8 | UInt64($1) }))
    }

    func littleEndian(_ offset: Int, _ length: Int) -> Int {
        Array(field(offset, length).reversed()).bigEndian(0, length)
    }

    /// As Latin-1, in which every byte is a character.
    package func latin1(_ offset: Int = 0, _ length: Int = .max) -> String {
        String(String.UnicodeScalarView(field(offset, length).map { Unicode.Scalar($0) }))
    }
}

/// Writes header fields.
extension [UInt8] {
    init(bigEndian value: Int, _ length: Int) {
        self = (0..<length).reversed().map { UInt8(truncatingIfNeeded: value >> ($0 * 8)) }
    }

    init(littleEndian value: Int, _ length: Int) {
        self = Self(bigEndian: value, length).reversed()
    }
}
