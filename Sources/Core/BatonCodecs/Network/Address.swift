import Foundation

extension URL {
    /// An escaped U+FFFF, which no text has. It marks an escape that the address did not have.
    private static let mark = "%EF%BF%BF"

    /// A signed address has to be sent as it was written, and a `URL` cannot hold such characters as `|`.
    package init?(address: String, relativeTo base: URL? = nil) {
        let bytes = Array(address.utf8)
        let host = address.prefixMatch(of: #/(?:[A-Za-z]+:)?//[^/?#]*/#)?.0 ?? ""
        let rest = bytes.indices.dropFirst(host.utf8.count).map { index in
            let isEscape = bytes.field(index + 1, 2).count { isxdigit(Int32($0)) != 0 } == 2
            let isMarked = #"|^{}[]\`"<>"#.utf8.contains(bytes[index]) || (bytes[index] == 0x25 && !isEscape)
            return isMarked || !(0x21...0x7E).contains(bytes[index])
                ? (isMarked ? Self.mark : "") + String(format: "%%%02X", bytes[index]) : bytes.latin1(index, 1)
        }
        guard let url = URL(string: host + rest.joined(), relativeTo: base) else { return nil }
        self = url.absoluteURL
    }

    /// As it is sent.
    var address: String {
        let parts = absoluteString.components(separatedBy: Self.mark)
        return parts[0]
            + parts.dropFirst().map { (String($0.prefix(3)).removingPercentEncoding ?? "") + $0.dropFirst(3) }.joined()
    }

    package var isHTTP: Bool { ["http", "https"].contains(scheme?.lowercased()) }

    /// For messages, which must not show a password.
    package var displayName: String {
        guard !isFileURL, self != StandardInput.url else { return isFileURL ? path : lastPathComponent }
        var parts = URLComponents(url: self, resolvingAgainstBaseURL: true)
        parts?.password = nil
        return (parts?.url ?? self).address
    }
}
