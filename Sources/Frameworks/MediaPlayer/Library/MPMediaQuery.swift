import BatonLibrary
import BatonRuntime

/// Whether the app may read the music library. On Linux it always may.
public enum MPMediaLibraryAuthorizationStatus: Int, Sendable {
    case notDetermined, denied, restricted, authorized
}

/// The user's music.
open class MPMediaLibrary: NSObject, ContextBound, @unchecked Sendable {
    private final class OpenIndex {
        var value: MusicIndex?
    }

    package let context: AppContext
    private let index = Confined(OpenIndex(), to: Worker())

    init(context: AppContext) { self.context = context }

    /// The app's one instance.
    open class func `default`() -> MPMediaLibrary {
        let context = AppContext.current
        return context.singleton { MPMediaLibrary(context: context) }
    }

    /// The answer so far, without asking the user. It is never `restricted`.
    open class func authorizationStatus() -> MPMediaLibraryAuthorizationStatus {
        `default`().authorization(asking: false)
    }

    /// Asks the user once. The handler runs on the main queue.
    open class func requestAuthorization(_ completionHandler: @escaping (MPMediaLibraryAuthorizationStatus) -> Void) {
        let library = `default`()
        let status = library.authorization(asking: true)
        library.context.callBack(assumeSendable { completionHandler(status) })
    }

    /// Asks the user once.
    open class func requestAuthorization() async -> MPMediaLibraryAuthorizationStatus {
        `default`().authorization(asking: true)
    }

    private func authorization(asking: Bool) -> MPMediaLibraryAuthorizationStatus {
        Control.withLock { context.host.mayUseLibrary(asking: asking) }.map { $0 ? .authorized : .denied }
            ?? .notDetermined
    }

    /// Nil without permission, or if the index cannot be read. The first use of a new index scans the music folder.
    func groups(_ query: LibraryQuery) -> [LibraryQuery.Group]? {
        guard authorization(asking: true) == .authorized else { return nil }
        let location = context.host.libraryLocation
        return try? index.sync { index in
            func answer(from open: MusicIndex, scans: Bool) throws -> [LibraryQuery.Group] {
                if index.value !== open, case let folders = try open.folders(), scans || folders.isEmpty {
                    var scan = Scan(open) { _, _ in }
                    try scan.run(folders.isEmpty ? location.music.map { [$0.path] } ?? [] : folders)
                }
                index.value = open
                return try query.groups(in: open)
            }
            do { return try answer(from: index.value ?? MusicIndex(at: location.index), scans: false) } catch let error
                as LibraryError where error.isDamaged
            {
                index.value = nil
                return try answer(from: .repairing(location.index) { _ in }, scans: true)
            }
        }
    }
}

/// What a query's collections are.
public enum MPMediaGrouping: Int, Sendable {
    case title, album, artist, albumArtist, composer, genre, playlist, podcastTitle
}

/// How a predicate compares. `contains` ignores case.
public enum MPMediaPredicateComparison: Int, Sendable {
    case equalTo, contains
}

/// A condition on items.
open class MPMediaPredicate: NSObject, @unchecked Sendable {}

/// A condition on one property. One that cannot be filtered by matches nothing.
open class MPMediaPropertyPredicate: MPMediaPredicate, @unchecked Sendable {
    /// The key that it tests, such as `MPMediaItemPropertyArtist`.
    public let property: String
    /// A string, a number or an `MPMediaType`, to suit the property. Nil or another type matches nothing.
    public let value: Any?
    /// It matters only for text.
    public let comparisonType: MPMediaPredicateComparison

    /// Any property is accepted. `MPMediaEntity.canFilter(byProperty:)` tells which ones can match.
    public init(value: Any?, forProperty property: String, comparisonType: MPMediaPredicateComparison) {
        (self.value, self.property, self.comparisonType) = (value, property, comparisonType)
    }

    /// Compares with `equalTo`.
    public convenience init(value: Any?, forProperty property: String) {
        self.init(value: value, forProperty: property, comparisonType: .equalTo)
    }

    fileprivate var filter: LibraryQuery.Filter? {
        if let field = MPMediaItem.textProperties[property] {
            return (value as? String).map { .text(field, $0, contains: comparisonType == .contains) }
        }
        guard let number = (value as? MPMediaType).map({ NSNumber(value: $0.rawValue) }) ?? value as? NSNumber else {
            return nil
        }
        let filters: [String: LibraryQuery.Filter] = [
            MPMediaItemPropertyPersistentID: .id(number.uint64Value),
            MPMediaItemPropertyIsCompilation: .compilation(number.boolValue),
            MPMediaItemPropertyMediaType: .kinds(Int(truncatingIfNeeded: number.uint64Value)),
        ]
        return filters[property]
    }

    fileprivate func matches(playlistName name: String) -> Bool {
        (value as? String).map { comparisonType == .contains ? name.searchKey.contains($0.searchKey) : name == $0 }
            ?? false
    }
}

/// A search of the library. Its results are read afresh each time.
open class MPMediaQuery: NSObject, @unchecked Sendable {
    private let library = MPMediaLibrary.default()
    /// All of them have to hold.
    open var filterPredicates: Set<MPMediaPredicate>?
    /// How `collections` are formed, and so how `items` are ordered. With `title`, each item is a collection.
    open var groupingType = MPMediaGrouping.title

    /// Matches the items that satisfy all of them, grouped by title. Nil matches everything.
    public init(filterPredicates: Set<MPMediaPredicate>?) { self.filterPredicates = filterPredicates }

    /// Matches everything.
    public override convenience init() { self.init(filterPredicates: nil) }

    private static func preset(_ preset: LibraryQuery.Preset) -> MPMediaQuery {
        let plan = LibraryQuery(preset)
        let predicates = plan.filters.map { filter in
            guard case .kinds(let mask) = filter else {
                return MPMediaPropertyPredicate(value: true, forProperty: MPMediaItemPropertyIsCompilation)
            }
            return MPMediaPropertyPredicate(value: mask, forProperty: MPMediaItemPropertyMediaType)
        }
        let query = MPMediaQuery(filterPredicates: Set(predicates))
        query.groupingType = MPMediaGrouping(rawValue: plan.grouping.rawValue) ?? .title
        return query
    }

    /// Music, without podcasts or audiobooks, by title.
    open class func songs() -> MPMediaQuery { preset(.songs) }
    /// Music, grouped by album.
    open class func albums() -> MPMediaQuery { preset(.albums) }
    /// Music, grouped by artist.
    open class func artists() -> MPMediaQuery { preset(.artists) }
    /// Items of every kind, grouped by composer.
    open class func composers() -> MPMediaQuery { preset(.composers) }
    /// Items of every kind, grouped by genre.
    open class func genres() -> MPMediaQuery { preset(.genres) }
    /// The library's `.m3u` and `.m3u8` files. Its collections are `MPMediaPlaylist`s.
    open class func playlists() -> MPMediaQuery { preset(.playlists) }
    /// The items that are marked as part of a compilation, grouped by album.
    open class func compilations() -> MPMediaQuery { preset(.compilations) }
    /// Podcast episodes, grouped by `podcastTitle`.
    open class func podcasts() -> MPMediaQuery { preset(.podcasts) }
    /// Audiobooks, by title.
    open class func audiobooks() -> MPMediaQuery { preset(.audiobooks) }

    /// Narrows the query, since every predicate has to hold.
    open func addFilterPredicate(_ predicate: MPMediaPredicate) {
        filterPredicates = (filterPredicates ?? []).union([predicate])
    }
    /// Pass the object that was added. Another with the same property and value does not match it.
    open func removeFilterPredicate(_ predicate: MPMediaPredicate) { filterPredicates?.remove(predicate) }

    /// In the order of `collections`. Nil without permission.
    open var items: [MPMediaItem]? { groups?.flatMap { $0.items.map(MPMediaItem.init) } }

    /// Nil without permission.
    open var collections: [MPMediaItemCollection]? {
        groups?.map { groupingType == .playlist ? MPMediaPlaylist($0) : MPMediaItemCollection($0) }
    }

    private var groups: [LibraryQuery.Group]? {
        let predicates = (filterPredicates ?? []).compactMap { $0 as? MPMediaPropertyPredicate }
        let names = predicates.filter { $0.property == MPMediaPlaylistPropertyName && groupingType == .playlist }
        var query = LibraryQuery()
        query.grouping = LibraryQuery.Grouping(rawValue: groupingType.rawValue) ?? .title
        query.filters = predicates.filter { !names.contains($0) }.map { $0.filter ?? .kinds(0) }
        return library.groups(query)?.filter { group in names.allSatisfy { $0.matches(playlistName: group.name ?? "") }
        }
    }
}
