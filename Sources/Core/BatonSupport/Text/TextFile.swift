import Foundation

/// Text as editors save it.
package enum TextFile {
    /// Files that were joined have byte order marks in the middle too.
    package static func text(_ bytes: [UInt8], in encoding: LegacyEncoding? = nil) -> String {
        (encoding ?? LegacyEncoding(ofFile: bytes)).decode(bytes).replacingOccurrences(
            of: "\u{FEFF}", with: "", options: .literal)
    }

    /// Split at LF, CRLF or CR. They come one at a time, because a list of short lines is many times the text's size.
    package static func lines(of text: String) -> some Sequence<Substring> {
        sequence(state: Optional(text.startIndex)) { next in
            guard let start = next else { return nil }
            let end = text[start...].firstIndex(where: \.isNewline)
            next = end.map(text.index(after:))
            return text[start..<(end ?? text.endIndex)]
        }
    }
}
