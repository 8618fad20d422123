import BatonHost
import BatonLibrary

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

    var entry: MusicEntry {
        MusicEntry(id: persistentID, path: item.path, title: title, artist: artist, album: albumTitle)
    }

    /// The file's name, if it has no title tag.
    open var title: String? { item.texts[.title] }
    open var artist: String? { item.texts[.artist] }
    open var albumTitle: String? { item.texts[.album] }
    open var albumArtist: String? { item.texts[.albumArtist] }
    open var genre: String? { item.texts[.genre] }
    open var composer: String? { item.texts[.composer] }
    open var podcastTitle: String? { item.texts[.podcastTitle] }
    open var albumPersistentID: MPMediaEntityPersistentID { item.groupID(.album) }
    open var artistPersistentID: MPMediaEntityPersistentID { item.groupID(.artist) }
    open var mediaType: MPMediaType { MPMediaType(rawValue: UInt(item.kind.rawValue)) }
    open var playbackDuration: TimeInterval { item.duration }
    open var albumTrackNumber: Int { item.track.number }
    open var albumTrackCount: Int { item.track.count }
    open var discNumber: Int { item.disc.number }
    open var discCount: Int { item.disc.count }
    open var isCompilation: Bool { item.isCompilation }
    /// The file, which any player can open.
    open var assetURL: URL? { URL(fileURLWithPath: item.path) }
    open var lyrics: String? { item.hasLyrics ? item.tags[.lyrics] : nil }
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
    public let items: [MPMediaItem]

    public init(items: [MPMediaItem]) {
        self.items = items
        super.init(id: stableID(of: items.map { String($0.persistentID) }.joined(separator: " ")))
    }

    init(_ group: LibraryQuery.Group) {
        items = group.items.map(MPMediaItem.init)
        super.init(id: group.id)
    }

    open var count: Int { items.count }
    open var representativeItem: MPMediaItem? { items.first }
    open var mediaTypes: MPMediaType { MPMediaType(items.map(\.mediaType)) }
}

/// An `.m3u` file in the music folder.
open class MPMediaPlaylist: MPMediaItemCollection, @unchecked Sendable {
    public let name: String?

    override init(_ group: LibraryQuery.Group) {
        name = group.name
        super.init(group)
    }

    open override func value(forProperty property: String) -> Any? {
        property == MPMediaPlaylistPropertyName ? name : super.value(forProperty: property)
    }
}
