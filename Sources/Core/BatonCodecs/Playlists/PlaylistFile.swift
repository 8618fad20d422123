import BatonSupport
import Foundation

/// An M3U, PLS or XSPF list, or a cue sheet. Only its name makes a file one, so that no other file can open anything.
package struct PlaylistFile {
    package struct Entry: Sendable {
        package var url: URL
        /// A cue sheet's track is a part of a file, with a title of its own.
        package var excerpt = Excerpt()
        package var title: String?

        package init(_ url: URL) { self.url = url }
    }

    private typealias Line = (location: Substring, start: Double?, title: String?)

    package private(set) var entries: [Entry] = []
    package private(set) var title: String?
    package let encoding: LegacyEncoding
    /// An HLS playlist is one stream, not a list of them.
    package private(set) var isHLS = false

    package static let extensions = ["m3u", "m3u8", "pls", "xspf", "cue"]

    package static func isNamed(like url: URL) -> Bool { extensions.contains(url.pathExtension.lowercased()) }

    static func text(of source: any ByteSource) throws(MediaError) -> (String, LegacyEncoding) {
        guard let bytes = try source.allBytes(atMost: Limits.largestPlaylist) else {
            throw MediaError(.unreadable, "a playlist may be \(Limits.text(ofSize: Limits.largestPlaylist)) at most")
        }
        let encoding = LegacyEncoding(ofFile: bytes)
        let text = TextFile.text(bytes, in: encoding)
        guard !text.utf8.contains(0) else {
            throw MediaError(.notAudio, "not a playlist, or UTF-16 without a byte order mark; save it as UTF-8")
        }
        return (text, encoding)
    }

    /// - Parameter location: Where the list is. A remote list can name only remote files.
    package init(_ source: any ByteSource, at location: URL) throws(MediaError) {
        let (text, encoding) = try Self.text(of: source)
        self.encoding = encoding
        let start = text.drop(while: \.isWhitespace).prefix(10).lowercased()
        let rows = TextFile.lines(of: text).lazy.map { $0.trimmingCharacters(in: .whitespaces)[...] }.filter {
            !$0.isEmpty
        }
        let kind =
            start == "[playlist]" ? "pls" : start.hasPrefix("#extm3u") ? "m3u" : location.pathExtension.lowercased()
        let lines =
            kind == "xspf"
            ? readXSPF(text) : kind == "cue" ? readCue(rows) : kind == "pls" ? readPLS(rows) : readM3U(rows)
        // Limits are checked before any entry causes disk access.
        guard lines.count <= Limits.maxPlaylistEntries else { throw .tooManyEntries }
        guard lines.allSatisfy({ $0.location.utf8.count <= Limits.longestPlaylistEntry }) else {
            throw MediaError(
                .unreadable, "a playlist's entry may be \(Limits.text(ofSize: Limits.longestPlaylistEntry)) at most")
        }
        var finder = FileFinder(beside: location, triesExtensions: kind == "cue")
        for (index, line) in lines.enumerated() {
            let (name, isAddress) = (
                String(line.location),
                !location.isFileURL || line.location.prefix(8).lowercased().contains(#/^https?:///#)
            )
            guard let url = isAddress ? URL(address: name, relativeTo: location) : finder.find(name),
                location.isFileURL || url.isHTTP
            else {
                throw MediaError(
                    .forbidden, "a remote playlist may name only http and https addresses, not \(name.quoted)")
            }
            // The first track takes in whatever comes before it, and each lasts until the next.
            let isFirst = index == 0 || lines[index - 1].location != line.location
            let next = lines.dropFirst(index + 1).first.flatMap { $0.location == line.location ? $0.start : nil }
            var entry = Entry(url)
            let begin = isFirst ? 0 : line.start ?? 0
            (entry.excerpt.time, entry.title) = (begin..<max(begin, next ?? .infinity), line.title)
            entries.append(entry)
        }
    }

    private mutating func readM3U(_ rows: some Sequence<Substring>) -> [Line] {
        var lines: [Line] = []
        for row in rows where lines.count <= Limits.maxPlaylistEntries {
            if row.hasPrefix("#EXT-X-") { isHLS = true }
            if row.hasPrefix("#PLAYLIST:") { title = row.dropFirst(10).trimmingCharacters(in: .whitespaces) }
            if !row.hasPrefix("#") { lines.append((row, nil, nil)) }
        }
        return lines
    }

    private func readPLS(_ rows: some Sequence<Substring>) -> [Line] {
        let entry = #/(?i)file(\d+)\s*=\s*(.+)/#
        return rows.lazy.compactMap { $0.wholeMatch(of: entry) }.prefix(Limits.maxPlaylistEntries + 1)
            .sorted { Int($0.1) ?? 0 < Int($1.1) ?? 0 }.map { ($0.2, nil, nil) }
    }

    private mutating func readXSPF(_ xml: String) -> [Line] {
        func content(of element: String, in text: Substring) -> Substring? {
            guard let start = text.firstRange(of: "<\(element)>")?.upperBound,
                let end = text[start...].firstRange(of: "</\(element)>")?.lowerBound
            else { return nil }
            let value = text[start..<end].trimmingCharacters(in: .whitespacesAndNewlines)
            if value.hasPrefix("<![CDATA[") { return value.dropFirst(9).dropLast(3) }
            let named: [Substring: UInt32] = ["amp": 38, "lt": 60, "gt": 62, "quot": 34, "apos": 39]
            return value.replacing(#/&#?(x?)(\w{1,8});/#) {
                (named[$0.2] ?? UInt32($0.2, radix: $0.1.isEmpty ? 10 : 16)).flatMap(Unicode.Scalar.init).map(
                    String.init) ?? String($0.0)
            }[...]
        }
        let uncommented = ("-->" + xml).split(separator: "<!--").map { part in
            part.firstRange(of: "-->").map { part[$0.upperBound...] } ?? ""
        }
        let parts = uncommented.joined().split(separator: "<track", omittingEmptySubsequences: false)
        title = content(of: "title", in: parts[0]).map(String.init)
        // A track's further locations are alternatives.
        return parts.dropFirst().filter { !$0.hasPrefix("List") }.compactMap { content(of: "location", in: $0) }.map {
            ($0, nil, nil)
        }
    }

    private mutating func readCue(_ rows: some Sequence<Substring>) -> [Line] {
        var (lines, file, track): ([Line], Substring, String??) = ([], "", nil)
        for row in rows where lines.count <= Limits.maxPlaylistEntries {
            let words = row.split(maxSplits: 1, whereSeparator: \.isWhitespace)
            let rest = words.dropFirst().first?.drop(while: \.isWhitespace) ?? ""
            let quoted =
                rest.hasPrefix("\"")
                ? rest.dropFirst()[..<(rest.dropFirst().lastIndex(of: "\"") ?? rest.endIndex)] : nil
            let numbers = rest.split { $0.isWhitespace || $0 == ":" }.compactMap { UInt16($0).map(Double.init) }
            switch words.first?.uppercased() {
            case "FILE": file = quoted ?? rest[..<(rest.lastIndex(of: " ") ?? rest.endIndex)]
            case "TRACK": track = .some(nil)
            case "TITLE": if track == nil { title = String(quoted ?? rest) } else { track = String(quoted ?? rest) }
            // A time is minutes, seconds and seventy-fifths.
            case "INDEX" where numbers.count == 4 && numbers[0] == 1:
                lines.append((file, numbers[1] * 60 + numbers[2] + numbers[3] / 75, track ?? nil))
            default: break
            }
        }
        return lines
    }
}

extension MediaError {
    package static let tooManyEntries = MediaError(
        .unreadable, "playlists may have \(Limits.maxPlaylistEntries) entries at most")
}
