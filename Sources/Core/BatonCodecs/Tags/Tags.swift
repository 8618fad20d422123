import BatonSupport
import Foundation

/// What a tag means, whatever its family calls it.
package enum TagField: String, CaseIterable, Sendable {
    case title, artist, album, albumArtist, genre, composer, copyright, publisher, software, date, comment, lyrics
    case track, disc, compilation, podcast, mediaKind, artwork

    /// Its ID3 frames and MP4 atoms, and its names in FFmpeg, which reads every other family. The first is the usual one.
    var keys: (id3: [String], iTunes: [String], other: [String]) {
        switch self {
        case .title: (["TIT2", "TT2"], ["©nam"], ["title"])
        case .artist: (["TPE1", "TP1"], ["©ART"], ["artist", "author"])
        case .album: (["TALB", "TAL"], ["©alb"], ["album"])
        case .albumArtist: (["TPE2", "TP2"], ["aART"], ["album_artist", "album artist", "albumartist"])
        case .genre: (["TCON", "TCO"], ["©gen", "gnre"], ["genre"])
        case .composer: (["TCOM", "TCM"], ["©wrt"], ["composer"])
        case .copyright: (["TCOP", "TCR"], ["cprt"], ["copyright"])
        case .publisher: (["TPUB", "TPB"], ["©pub"], ["publisher", "organization", "label"])
        case .software: (["TSSE", "TSS"], ["©too"], ["encoder"])
        case .date: (["TDRC", "TYER", "TYE"], ["©day"], ["date", "year"])
        case .comment: (["COMM", "COM"], ["©cmt"], ["comment"])
        case .lyrics: (["USLT", "ULT"], ["©lyr"], ["lyrics", "unsyncedlyrics"])
        case .track: (["TRCK", "TRK"], ["trkn"], ["track"])
        case .disc: (["TPOS", "TPA"], ["disk"], ["disc"])
        case .compilation: (["TCMP", "TCP"], ["cpil"], ["compilation"])
        case .podcast: (["PCST", "PCS"], ["pcst"], ["podcast"])
        case .mediaKind: ([], ["stik"], [])
        case .artwork: (["APIC", "PIC"], ["covr"], ["picture"])
        }
    }
}

package struct Tag: Equatable, Sendable {
    package enum Family: Sendable { case id3, iTunes, other }

    package enum Value: Equatable, Sendable {
        case text(String)
        case data(Data)
    }

    package let family: Family
    package let key: String
    package let value: Value
    package let field: TagField?

    private static let fields: [Family: [String: TagField]] = TagField.allCases.reduce(into: [:]) { table, field in
        for (family, keys) in [(Family.id3, field.keys.id3), (.iTunes, field.keys.iTunes), (.other, field.keys.other)] {
            for key in keys { table[family, default: [:]][key] = field }
        }
    }

    /// ID3v2.2's short names become today's.
    init(_ family: Family, _ key: String, _ value: Value, isAuxiliary: Bool = false) {
        let field = Self.fields[family]?[family == .other ? key.lowercased() : key]
        self.family = family
        self.key = family == .id3 && key.count == 3 ? field?.keys.id3[0] ?? key : key
        self.value = value
        self.field = isAuxiliary ? nil : field
    }

    package var text: String? {
        if case .text(let text) = value { text } else { nil }
    }
}

package struct Chapter: Equatable, Sendable {
    package let title: String?
    /// In seconds.
    package let time: Range<Double>
}

/// All of a file's metadata, in file order.
package struct Tags: Equatable, Sendable {
    package var items: [Tag] = []
    package var chapters: [Chapter] = []

    package init() {}

    /// Several values are joined.
    package subscript(field: TagField) -> String? {
        let values = items.filter { $0.field == field }.compactMap(\.text)
        var seen: Set<String> = []
        let distinct = values.filter { seen.insert($0).inserted }
        return [.artist, .albumArtist, .composer, .genre].contains(field) && distinct.count > 1
            ? distinct.joined(separator: "; ") : values.first
    }

    package var artwork: Data? {
        for item in items where item.field == .artwork { if case .data(let image) = item.value { return image } }
        return nil
    }
}

/// A tag whose text may still be in an unknown encoding, which all of a file's tags then decide together.
struct RawTag {
    enum Value {
        case ready(Tag.Value)
        case legacy([UInt8])

        func resolved(by encoding: LegacyEncoding) -> Tag.Value? {
            let text: String
            switch self {
            case .ready(.data(let data)): return .data(data)
            case .ready(.text(let ready)): text = ready
            case .legacy(let bytes): text = encoding.decode(bytes)
            }
            let trimmed = text.trimmingCharacters(in: .whitespacesAndNewlines)
            return trimmed.isEmpty ? nil : .text(trimmed)
        }

        var legacyBytes: [UInt8]? {
            if case .legacy(let bytes) = self { bytes } else { nil }
        }
    }

    let family: Tag.Family
    let key: String
    let value: Value
    /// A program's private note in a frame that people use too, such as iTunes' loudness in a comment.
    var isAuxiliary = false
}

struct RawChapter {
    let title: RawTag.Value?
    let start: Double
    let end: Double
}
