import BatonSupport
import Foundation

/// An `.m3u` list. Only its name makes a file one, so that no other file can open anything.
package struct PlaylistFile {
    package private(set) var entries: [URL] = []
    /// From `#PLAYLIST:`.
    package private(set) var title: String?
    /// An HLS playlist is one stream, not a list of them.
    package private(set) var isHLS = false

    package static func isNamed(like url: URL) -> Bool { ["m3u", "m3u8"].contains(url.pathExtension.lowercased()) }

    /// - Parameter location: Where the list is. A remote list can name only remote files.
    package init(_ source: any ByteSource, at location: URL) throws(MediaError) {
        guard let bytes = try source.allBytes(atMost: Limits.largestPlaylist) else {
            throw MediaError(.unreadable, "a playlist may be \(Limits.text(ofSize: Limits.largestPlaylist)) at most")
        }
        let text = TextFile.text(bytes)
        guard !text.unicodeScalars.contains("\0") else { throw MediaError(.notAudio, "not a playlist") }
        for line in try readEntries(in: text) {
            guard
                let entry = location.isFileURL
                    ? Self.localEntry(line, beside: location) : URL(string: line, relativeTo: location)?.absoluteURL,
                location.isFileURL || entry.isHTTP
            else {
                throw MediaError(
                    .forbidden, "a remote playlist may name only http and https addresses, not \(line.quoted)")
            }
            entries.append(entry)
        }
    }

    /// Parses the directives. Limits are checked here, before any entry causes disk access.
    private mutating func readEntries(in text: String) throws(MediaError) -> [String] {
        var lines: [String] = []
        for untrimmed in TextFile.lines(of: text) {
            let line = untrimmed.trimmingCharacters(in: .whitespaces)
            if line.hasPrefix("#EXT-X-") { isHLS = true }
            if line.hasPrefix("#PLAYLIST:") { title = line.dropFirst(10).trimmingCharacters(in: .whitespaces) }
            guard !line.isEmpty, !line.hasPrefix("#") else { continue }
            guard line.utf8.count <= Limits.longestPlaylistEntry else {
                let limit = Limits.text(ofSize: Limits.longestPlaylistEntry)
                throw MediaError(.unreadable, "a playlist's entry may be \(limit) at most")
            }
            guard lines.count < Limits.maxPlaylistEntries else { throw .tooManyEntries }
            lines.append(line)
        }
        return lines
    }

    private static func localEntry(_ line: String, beside list: URL) -> URL? {
        if let url = URL(string: line), url.isHTTP || (url.isFileURL && line.lowercased().hasPrefix("file:/")) {
            return url
        }
        let unquoted =
            line.count > 2 && line.hasPrefix("\"") && line.hasSuffix("\"") ? String(line.dropFirst().dropLast()) : line
        // A backslash is legal in a name here, so the name as written comes first.
        let candidates = [line, unquoted.replacing("\\", with: "/")].map {
            $0.hasPrefix("/") ? URL(fileURLWithPath: $0) : list.deletingLastPathComponent().appending(path: $0)
        }
        return candidates.first { access($0.path, F_OK) == 0 } ?? candidates[1]
    }
}

extension MediaError {
    package static let tooManyEntries = MediaError(
        .unreadable, "playlists may have \(Limits.maxPlaylistEntries) entries at most")
}

extension URL {
    package var isHTTP: Bool { ["http", "https"].contains(scheme?.lowercased()) }

    /// For messages, which must not show a password.
    package var displayName: String {
        guard !isFileURL else { return path }
        guard self != StandardInput.url else { return lastPathComponent }
        var parts = URLComponents(url: self, resolvingAgainstBaseURL: true)
        parts?.password = nil
        return parts?.string ?? absoluteString
    }
}
