import Foundation

/// The encoding of text that declares none, or that may be mislabelled as Latin-1.
package struct LegacyEncoding: Equatable, Sendable {
    package enum Certainty: Sendable { case known, guessed, unknown }

    package static let overrideVariable = "BATON_TAG_ENCODING"
    /// What the user has named in place of a guess.
    package static let chosen = Locked(getenv(overrideVariable).flatMap { LegacyEncoding(named: String(cString: $0)) })
    private static let uchardet = DynamicLibrary("libuchardet.so.0")

    /// As iconv knows it.
    package let name: String
    package private(set) var certainty = Certainty.known

    /// Nil if the system cannot convert from it.
    package init?(named name: String) {
        self.name = name
        guard !name.isEmpty, convert([]) != nil else { return nil }
    }

    package init(ofTags bytes: [UInt8]) { self = Self.chosen.value ?? Self(guessing: bytes) }

    /// A file in Unicode stays so, whatever the user has chosen for old ones.
    package init(ofFile bytes: [UInt8]) {
        let guess = Self(guessing: bytes)
        self = guess.certainty == .known ? guess : Self.chosen.value ?? guess
    }

    private init(guessing bytes: [UInt8]) {
        let isUTF8 = String(validating: bytes, as: UTF8.self) != nil
        let found = isUTF8 ? "UTF-8" : Self.detect(bytes).flatMap(Self.init(named:))?.name
        name = found ?? "WINDOWS-1252"
        // uchardet gives the wide forms only for a byte order mark.
        certainty =
            found == nil ? .unknown : isUTF8 || name.hasPrefix("UTF-16") || name.hasPrefix("UTF-32") ? .known : .guessed
    }

    private static func detect(_ bytes: [UInt8]) -> String? {
        guard let library = uchardet else { return nil }
        typealias Action = @convention(c) (OpaquePointer) -> Void
        let detector = (library["uchardet_new"] as @convention(c) () -> OpaquePointer)()
        defer { (library["uchardet_delete"] as Action)(detector) }
        _ = (library["uchardet_handle_data"] as @convention(c) (OpaquePointer, UnsafeRawPointer, Int) -> Int32)(
            detector, bytes, bytes.count)
        (library["uchardet_data_end"] as Action)(detector)
        return String(
            cString: (library["uchardet_get_charset"] as @convention(c) (OpaquePointer) -> UnsafePointer<CChar>)(
                detector))
    }

    /// Bytes that make no sense in this encoding are read as Latin-1, which loses nothing.
    package func decode(_ bytes: [UInt8]) -> String {
        convert(bytes) ?? String(decoding: bytes.map(UInt16.init), as: UTF16.self)
    }

    /// ID3v1's fields of 28 or 30 bytes often cut their last character in half, so that is no error.
    private func convert(_ bytes: [UInt8]) -> String? {
        let converter = iconv_open("UTF-8", name)
        guard Int(bitPattern: converter) != -1 else { return nil }
        defer { iconv_close(converter) }
        var (input, output) = (bytes, [UInt8](repeating: 0, count: bytes.count * 4 + 8))
        var (unread, room) = (input.count, output.count)
        let isValid = input.withUnsafeMutableBytes { input in
            output.withUnsafeMutableBytes { output in
                var (from, to) = (
                    input.bindMemory(to: CChar.self).baseAddress, output.bindMemory(to: CChar.self).baseAddress
                )
                // Hebrew and Vietnamese hold back a letter in case an accent follows, until the second call.
                return (iconv(converter, &from, &unread, &to, &room) != -1 || (errno == EINVAL && bytes.count >= 28))
                    && iconv(converter, nil, nil, &to, &room) != -1
            }
        }
        return isValid ? String(decoding: output.dropLast(room), as: UTF8.self) : nil
    }
}
