import BatonCodecs
import BatonSupport
import Foundation

extension Command {
    static let info = Command(
        name: "info", operands: "FILE...", operandCount: 1...Int.max, summary: "Show a file's format and tags",
        options: [.json, .encoding], example: "baton info song.mp3"
    ) { arguments in
        let found = arguments.operands.compactMap { operand in
            do throws(MediaError) { return try FileInfo(operand) } catch {
                Console.printError("\(operand): \(error)")
                return nil
            }
        }
        if arguments.has(.json) {
            try Console.printJSON(found)
        } else if !found.isEmpty {
            Console.print(found.map(\.text).joined(separator: "\n\n"))
        }
        if found.count < arguments.operands.count { throw Failure.reported }
    }
}

/// The shape of `--json`.
private struct FileInfo: Encodable {
    struct Part: Encodable {
        let title: String?
        let start: Double
        let end: Double
    }

    let file: String
    let codec: String
    let sampleRate: Int
    let channels: Int
    /// Nil for a live stream.
    let duration: Double?
    let title, artist, album, albumArtist, composer, genre, date, track: String?
    let guessedEncoding: String?
    let artworkBytes: Int?
    let hasLyrics: Bool?
    let chapters: [Part]?

    init(_ operand: String) throws(MediaError) {
        let url = URL(operand: operand)
        let decoder: any AudioDecoder
        let source: any ByteSource
        if url.isFileURL {
            source = try FileBytes(path: url.path)
            decoder = try openDecoder(for: source)
        } else {
            let opened = try openRemoteDecoder(for: HTTPBytes(url))
            (decoder, source) = (opened.0, opened.1)
        }
        let tags = Tags(of: source)
        if let doubt = tags.encoding?.doubt { Console.printError("\(operand): \(doubt); \(LegacyEncoding.advice)") }
        warnIfTruncated(source, decoder, named: operand)
        guessedEncoding = tags.encoding.flatMap { $0.certainty == .known ? nil : $0.name }
        (file, codec, sampleRate, channels) = (
            operand, decoder.format.codec, decoder.format.sampleRate, decoder.format.channels
        )
        duration = decoder.duration.map { ($0 * 1e6).rounded() / 1e6 }
        (title, artist, album, albumArtist) = (tags[.title], tags[.artist], tags[.album], tags[.albumArtist])
        (composer, genre, date, track) = (tags[.composer], tags[.genre], tags[.date], tags[.track])
        artworkBytes = tags.artwork?.count
        hasLyrics = tags[.lyrics].map { _ in true }
        chapters =
            tags.chapters.isEmpty
            ? nil : tags.chapters.map { Part(title: $0.title, start: $0.time.lowerBound, end: $0.time.upperBound) }
    }

    var text: String {
        let layout = channels == 1 ? "mono" : channels == 2 ? "stereo" : "\(channels) channels"
        let rows: [(String, String?)] =
            [
                ("Format", "\(codec), \(sampleRate) Hz, \(layout)"),
                ("Duration", duration.map { clockText($0) + String(format: " (%.3f s)", $0) } ?? "live"),
                ("Title", title),
                ("Artist", artist), ("Album", album), ("Album artist", albumArtist), ("Composer", composer),
                ("Genre", genre),
                ("Date", date), ("Track", track), ("Artwork", artworkBytes.map { "\($0) bytes" }),
                ("Lyrics", hasLyrics.map { _ in "yes" }),
            ] + (chapters ?? []).map { ("Chapter", "\(clockText($0.start)) \($0.title ?? "")") }
        return Console.styled(file.escapingControls, .bold) + "\n"
            + Command.columns(rows.compactMap { name, value in value.map { (name, $0.escapingControls) } })
    }
}
