import BatonCodecs

/// A family of tags.
public struct AVMetadataFormat: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let id3Metadata = Self(rawValue: "org.id3")
    public static let iTunesMetadata = Self(rawValue: "com.apple.itunes")
    /// Vorbis comments, RIFF INFO and every other family.
    public static let unknown = Self(rawValue: "public.unknown")

    init(_ family: Tag.Family) { self = family == .id3 ? .id3Metadata : family == .iTunes ? .iTunesMetadata : .unknown }
}

/// The set of names that a tag's key is from.
public struct AVMetadataKeySpace: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let common = Self(rawValue: "comn")
    public static let id3 = Self(rawValue: "org.id3")
    public static let iTunes = Self(rawValue: "itsk")
    public static let icy = Self(rawValue: "icy")
    /// Vorbis comments, and the other families that have textual keys.
    static let vorbis = Self(rawValue: "vorb")

    var identifierPrefix: String { self == .common ? "common" : self == .id3 ? "id3" : rawValue }
}

/// The name of a tag within its key space.
public struct AVMetadataKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let commonKeyTitle = Self(rawValue: "title")
    public static let commonKeyArtist = Self(rawValue: "artist")
    public static let commonKeyAlbumName = Self(rawValue: "albumName")
    public static let commonKeyArtwork = Self(rawValue: "artwork")
    public static let commonKeyType = Self(rawValue: "type")
    public static let commonKeyCreator = Self(rawValue: "creator")
    public static let commonKeyCopyrights = Self(rawValue: "copyrights")
    public static let commonKeyPublisher = Self(rawValue: "publisher")
    public static let commonKeySoftware = Self(rawValue: "software")
    public static let icyMetadataKeyStreamTitle = Self(rawValue: "StreamTitle")

    /// The common key that each kind of tag is also listed under (P24).
    static let common: [TagField: AVMetadataKey] = [
        .title: .commonKeyTitle, .artist: .commonKeyArtist, .album: .commonKeyAlbumName, .artwork: .commonKeyArtwork,
        .genre: .commonKeyType, .composer: .commonKeyCreator, .copyright: .commonKeyCopyrights,
        .publisher: .commonKeyPublisher,
        .software: .commonKeySoftware,
    ]
}

/// A key space and a key in one string.
public struct AVMetadataIdentifier: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    init(_ space: AVMetadataKeySpace, _ key: String) {
        rawValue = "\(space.identifierPrefix)/\(key.replacing("©", with: "%A9"))"
    }

    public static let commonIdentifierTitle = Self(.common, "title")
    public static let commonIdentifierArtist = Self(.common, "artist")
    public static let commonIdentifierAlbumName = Self(.common, "albumName")
    public static let commonIdentifierArtwork = Self(.common, "artwork")
    public static let commonIdentifierType = Self(.common, "type")
    public static let commonIdentifierCreator = Self(.common, "creator")
    public static let commonIdentifierCopyrights = Self(.common, "copyrights")
    public static let commonIdentifierPublisher = Self(.common, "publisher")
    public static let commonIdentifierSoftware = Self(.common, "software")
    public static let icyMetadataStreamTitle = Self(.icy, "StreamTitle")

    public static let id3MetadataTitleDescription = Self(.id3, "TIT2")
    public static let id3MetadataLeadPerformer = Self(.id3, "TPE1")
    public static let id3MetadataAlbumTitle = Self(.id3, "TALB")
    public static let id3MetadataTrackNumber = Self(.id3, "TRCK")
    public static let id3MetadataAttachedPicture = Self(.id3, "APIC")
    public static let id3MetadataUnsynchronizedLyric = Self(.id3, "USLT")
    public static let iTunesMetadataSongName = Self(.iTunes, "©nam")
    public static let iTunesMetadataArtist = Self(.iTunes, "©ART")
    public static let iTunesMetadataAlbum = Self(.iTunes, "©alb")
    public static let iTunesMetadataCoverArt = Self(.iTunes, "covr")
    public static let iTunesMetadataLyrics = Self(.iTunes, "©lyr")
}
