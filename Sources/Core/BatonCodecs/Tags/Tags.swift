import BatonSupport
import Foundation

/// What a tag means, whatever its family calls it.
package enum TagField: String, CaseIterable, Sendable {
    case title, artist, album, albumArtist, genre, composer, copyright, publisher, software, date, comment, lyrics
    case track, trackCount, disc, discCount, compilation, podcast, mediaKind, artwork

    static let byProperty = Dictionary(
        uniqueKeysWithValues: allCases.flatMap { field in field.properties.map { ($0, field) } })

    /// TagLib's name for it, and then those that FFmpeg and some taggers use.
    var properties: [String] {
        switch self {
        case .artist: ["ARTIST", "AUTHOR"]
        case .albumArtist: ["ALBUMARTIST", "ALBUM_ARTIST", "ALBUM ARTIST"]
        case .publisher: ["LABEL", "PUBLISHER", "ORGANIZATION", "©PUB"]
        case .software: ["ENCODING", "ENCODER"]
        case .date: ["DATE", "YEAR"]
        case .comment: ["COMMENT", "DESCRIPTION"]
        case .lyrics: ["LYRICS", "UNSYNCEDLYRICS"]
        case .track: ["TRACKNUMBER", "TRACK"]
        case .trackCount: ["TRACKTOTAL", "TOTALTRACKS"]
        case .disc: ["DISCNUMBER", "DISC"]
        case .discCount: ["DISCTOTAL", "TOTALDISCS"]
        case .compilation: ["COMPILATION", "TCMP"]
        case .mediaKind: ["STIK"]
        case .artwork: []
        default: [rawValue.uppercased()]
        }
    }
}

package struct Tag: Equatable, Sendable {
    package enum Family: UInt32, Sendable { case id3, iTunes, other }

    package enum Value: Equatable, Sendable {
        case text(String)
        case data(Data)
    }

    /// In ID3's numbering of pictures, which FLAC and ASF share.
    static let frontCover = 3

    package let family: Family
    /// Its name in its family, such as `TIT2`.
    package let key: String
    /// Its name in any family, such as `TITLE`. For a picture, its description.
    package var property: String
    package var value: Value
    package var pictureType: Int?
    /// The ID3 frame that it came from, if another ID3 tag should get that as it is.
    var frame: Data?

    package var field: TagField? {
        guard pictureType == nil else { return .artwork }
        // TagLib 1 takes this atom for the person who encoded the file.
        return key == "©too" ? .software : property.hasPrefix("LYRICS:") ? .lyrics : TagField.byProperty[property]
    }

    package var text: String? { if case .text(let text) = value { text } else { nil } }
    package var data: Data? { if case .data(let data) = value { data } else { nil } }
}

package struct Chapter: Equatable, Sendable {
    package var title: String?
    /// In seconds.
    package let time: Range<Double>

    var milliseconds: (start: Int, end: Int) {
        (Int((time.lowerBound * 1000).rounded()), Int((time.upperBound * 1000).rounded()))
    }
}

/// All of a file's metadata. The front cover is the first of the pictures.
package struct Tags: Equatable, Sendable {
    package var items: [Tag] = []
    package var chapters: [Chapter] = []
    /// Nil unless some text declared no real encoding.
    package var encoding: LegacyEncoding?

    package init() {}

    /// Several values are joined.
    package subscript(field: TagField) -> String? {
        let values = items.filter { $0.field == field }.compactMap(\.text)
        var seen: Set<String> = []
        let distinct = values.filter { seen.insert($0).inserted }
        return [.artist, .albumArtist, .composer, .genre].contains(field) && distinct.count > 1
            ? distinct.joined(separator: "; ") : values.first
    }

    package var artwork: Data? { items.first { $0.pictureType != nil }?.data }

    /// The factor that evens out this track's loudness, or its album's. It never takes the stated peak past full scale.
    package func replayGain(ofAlbum: Bool) -> Float {
        func words(_ name: String) -> [Substring] {
            items.first { $0.property.hasSuffix(name) }?.text?.split { $0 == " " || $0 == "d" && name.hasPrefix("R") }
                ?? []
        }
        func number(_ name: String) -> Float? {
            words(name).first.flatMap { Float($0.replacing(",", with: ".")) }.flatMap { $0.isFinite ? $0 : nil }
        }
        for scope in ofAlbum ? ["ALBUM", "TRACK"] : ["TRACK", "ALBUM"] {
            // Opus counts in 256ths of a decibel, towards a level that is 5 dB lower.
            guard
                let decibels = number("REPLAYGAIN_\(scope)_GAIN") ?? number("R128_\(scope)_GAIN").map({ $0 / 256 + 5 })
            else { continue }
            return min(pow(10, min(decibels, 20) / 20), 1 / max(0.01, number("REPLAYGAIN_\(scope)_PEAK") ?? 0))
        }
        // Sound Check starts with each channel's power in thousandths, and has their 16-bit peaks in words 7 and 8.
        let values = words("ITUNNORM").compactMap { UInt32($0, radix: 16).map { Float($0) } }
        guard values.count >= 8, max(values[0], values[1]) > 0 else { return 1 }
        return min(10, (1000 / max(values[0], values[1])).squareRoot(), 32_768 / max(1, values[6], values[7]))
    }
}
