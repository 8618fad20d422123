import BatonHost
import BatonLibrary

/// Names an item or a collection. It is a hash, so it is the same after every scan.
public typealias MPMediaEntityPersistentID = UInt64

/// The kind of an item. The library holds only audio.
public struct MPMediaType: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let music = Self(rawValue: 1)
    public static let podcast = Self(rawValue: 2)
    public static let audioBook = Self(rawValue: 4)
    public static let anyAudio = Self(rawValue: 255)
    public static let anyVideo = Self(rawValue: 65_280)
    public static let any = Self(rawValue: .max)
}

/// An item or a collection.
open class MPMediaEntity: NSObject, @unchecked Sendable {
    /// It stays the same for as long as the file stays where it is.
    public let persistentID: MPMediaEntityPersistentID

    init(id: UInt64) { persistentID = id }

    /// Whether a predicate can test this property.
    open class func canFilter(byProperty property: String) -> Bool {
        MPMediaItem.textProperties[property] != nil
            || [
                MPMediaItemPropertyPersistentID, MPMediaItemPropertyMediaType, MPMediaItemPropertyIsCompilation,
                MPMediaPlaylistPropertyName,
            ].contains(property)
    }

    /// The value for a key such as `MPMediaItemPropertyTitle`, with numbers as `NSNumber`. Nil if there is none.
    open func value(forProperty property: String) -> Any? {
        property == MPMediaItemPropertyPersistentID ? NSNumber(value: persistentID) : nil
    }

    open override var hash: Int { persistentID.hashValue }
    open override func isEqual(_ object: Any?) -> Bool { (object as? Self)?.persistentID == persistentID }
}

/// One song, podcast episode or audiobook. It is read-only.
open class MPMediaItem: MPMediaEntity, @unchecked Sendable {
    static let textProperties: [String: LibraryItem.Text] = [
        MPMediaItemPropertyTitle: .title, MPMediaItemPropertyArtist: .artist, MPMediaItemPropertyAlbumTitle: .album,
        MPMediaItemPropertyAlbumArtist: .albumArtist, MPMediaItemPropertyGenre: .genre,
        MPMediaItemPropertyComposer: .composer,
        MPMediaItemPropertyPodcastTitle: .podcastTitle,
    ]

    private let item: LibraryItem

    init(_ item: LibraryItem) {
        self.item = item
        super.init(id: item.id)
    }

    convenience init(_ entry: MusicEntry) {
        let texts: [LibraryItem.Text: String?] = [.title: entry.title, .artist: entry.artist, .album: entry.album]
        self.init(LibraryItem(id: entry.id, path: entry.path, knownTexts: texts.compactMapValues { $0 }))
    }

    var entry: MusicEntry {
        MusicEntry(id: persistentID, path: item.path, title: title, artist: artist, album: albumTitle)
    }

    /// The file's name, if it has no title tag.
    open var title: String? { item.texts[.title] }
    /// Nil if the file has no artist tag.
    open var artist: String? { item.texts[.artist] }
    /// Nil if the file has no album tag.
    open var albumTitle: String? { item.texts[.album] }
    /// Nil if the file has no such tag. It does not fall back on `artist`.
    open var albumArtist: String? { item.texts[.albumArtist] }
    /// Nil if the file has no genre tag.
    open var genre: String? { item.texts[.genre] }
    /// Nil if the file has no composer tag.
    open var composer: String? { item.texts[.composer] }
    /// A podcast episode's album tag. Nil for anything else.
    open var podcastTitle: String? { item.texts[.podcastTitle] }
    /// Shared by an album's items. Two artists' albums of one name differ, unless they are a compilation.
    open var albumPersistentID: MPMediaEntityPersistentID { item.groupID(.album) }
    /// Shared by the items that have the same `artist`, whatever its case.
    open var artistPersistentID: MPMediaEntityPersistentID { item.groupID(.artist) }
    /// `podcast` or `audioBook` if the tags or an `.m4b` extension say so, and otherwise `music`.
    open var mediaType: MPMediaType { MPMediaType(rawValue: UInt(item.kind.rawValue)) }
    /// In seconds, or 0 if it is not known.
    open var playbackDuration: TimeInterval { item.duration }
    /// The 3 of track `3/12`, or 0 if the tags do not say.
    open var albumTrackNumber: Int { item.track.number }
    /// The 12 of track `3/12`, or 0 if the tags do not say.
    open var albumTrackCount: Int { item.track.count }
    /// The 1 of disc `1/2`, or 0 if the tags do not say.
    open var discNumber: Int { item.disc.number }
    /// The 2 of disc `1/2`, or 0 if the tags do not say.
    open var discCount: Int { item.disc.count }
    /// Whether the tags mark it as part of an album by various artists.
    open var isCompilation: Bool { item.isCompilation }
    /// The file, which any player can open.
    open var assetURL: URL? { URL(fileURLWithPath: item.path) }
    /// Read from the file each time. Nil if it has none.
    open var lyrics: String? { item.hasLyrics ? item.tags[.lyrics] : nil }
    /// The picture in the tags, read from the file each time. Nil unless there is a PNG or JPEG one.
    open var artwork: MPMediaItemArtwork? {
        item.hasArtwork ? item.tags.artwork.flatMap(UIImage.init(data:)).map(MPMediaItemArtwork.init(image:)) : nil
    }

    open override func value(forProperty property: String) -> Any? {
        if let field = Self.textProperties[property] { return item.texts[field] }
        return switch property {
        case MPMediaItemPropertyMediaType: NSNumber(value: mediaType.rawValue)
        case MPMediaItemPropertyPlaybackDuration: NSNumber(value: playbackDuration)
        case MPMediaItemPropertyAlbumTrackNumber: NSNumber(value: albumTrackNumber)
        case MPMediaItemPropertyAlbumTrackCount: NSNumber(value: albumTrackCount)
        case MPMediaItemPropertyDiscNumber: NSNumber(value: discNumber)
        case MPMediaItemPropertyDiscCount: NSNumber(value: discCount)
        case MPMediaItemPropertyIsCompilation: NSNumber(value: isCompilation)
        case MPMediaItemPropertyAssetURL: assetURL
        case MPMediaItemPropertyLyrics: lyrics
        case MPMediaItemPropertyArtwork: artwork
        default: super.value(forProperty: property)
        }
    }
}

/// Items in an order: an album, an artist's songs, or a user's choice.
open class MPMediaItemCollection: MPMediaEntity, @unchecked Sendable {
    /// A query sorts them by album, disc and track, except in a playlist, which keeps its own order.
    public let items: [MPMediaItem]

    /// Keeps the order. The `persistentID` comes from those of the items.
    public init(items: [MPMediaItem]) {
        self.items = items
        super.init(id: stableID(of: items.map { String($0.persistentID) }.joined(separator: " ")))
    }

    init(_ group: LibraryQuery.Group) {
        items = group.items.map(MPMediaItem.init)
        super.init(id: group.id)
    }

    /// The number of `items`, repeats included.
    open var count: Int { items.count }
    /// The first item, or nil if there are none.
    open var representativeItem: MPMediaItem? { items.first }
    /// Every kind that is among the items.
    open var mediaTypes: MPMediaType { MPMediaType(items.map(\.mediaType)) }
}

/// An `.m3u` file in the music folder.
open class MPMediaPlaylist: MPMediaItemCollection, @unchecked Sendable {
    /// The title that the file gives, or else its name without the extension.
    public let name: String?

    override init(_ group: LibraryQuery.Group) {
        name = group.name
        super.init(group)
    }

    open override func value(forProperty property: String) -> Any? {
        property == MPMediaPlaylistPropertyName ? name : super.value(forProperty: property)
    }
}
