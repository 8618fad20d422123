import BatonSupport
import Foundation

/// The music library's file. Several processes may use it at once, each from one thread at a time.
package final class MusicIndex {
    package struct Playlist: Sendable {
        package let path: String
        package let name: String
    }

    private static let version = 1
    private static let texts = LibraryItem.Text.allCases
    private static let columns =
        [
            "path", "kind", "duration", "track", "trackCount", "disc", "discCount", "isCompilation", "hasArtwork",
            "hasLyrics",
        ] + texts.map(\.rawValue)

    let database: Database

    package init(at file: URL) throws(LibraryError) {
        try? FileManager.default.createDirectory(
            at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        database = try Database(path: file.path)
        if try storedVersion() == 0 { try create() }
        guard try storedVersion() == Self.version else {
            throw LibraryError(
                description:
                    "\(file.path): this index is from a later Baton; update Baton, or move the file away and scan again"
            )
        }
        // A power cut may then lose the last batch, which the next scan adds again.
        try database.run("PRAGMA synchronous = NORMAL")
    }

    private func storedVersion() throws(LibraryError) -> Int {
        try database.rows("PRAGMA user_version") { $0.integer(0) }.first ?? 0
    }

    private func create() throws(LibraryError) {
        // It fails only if another process is doing the same.
        try? database.run("PRAGMA journal_mode = WAL")
        try database.transaction { () throws(LibraryError) in
            let itemColumns = (Self.columns + Self.texts.map { $0.rawValue + "Key" }).joined(separator: ", ")
            let tables = [
                "folders (path TEXT PRIMARY KEY)", "files (path TEXT PRIMARY KEY, size, modified) WITHOUT ROWID",
                "items (id INTEGER PRIMARY KEY, \(itemColumns))", "playlists (id INTEGER PRIMARY KEY, path, name)",
                "entries (playlist, position, item, PRIMARY KEY (playlist, position)) WITHOUT ROWID",
            ]
            for table in tables { try database.run("CREATE TABLE IF NOT EXISTS \(table)") }
            try database.run("PRAGMA user_version = \(Self.version)")
        }
    }

    /// Every folder that has been scanned.
    package func folders() throws(LibraryError) -> [String] {
        try database.rows("SELECT path FROM folders ORDER BY path") { $0.text(0) ?? "" }
    }

    package func playlists() throws(LibraryError) -> [Playlist] {
        try database.rows("SELECT path, name FROM playlists") {
            Playlist(path: $0.text(0) ?? "", name: $0.text(1) ?? "")
        }
    }

    /// In no order, unless they are a playlist's.
    package func items(matching filters: [LibraryQuery.Filter], in playlist: Playlist? = nil) throws(LibraryError)
        -> [LibraryItem]
    {
        var conditions = filters.map { filter -> (String, Database.Value) in
            switch filter {
            case .text(let field, let text, contains: true):
                ("instr(\(field.rawValue)Key, ?) > 0", .text(text.searchKey))
            case .text(let field, let text, contains: false): ("\(field.rawValue) = ?", .text(text))
            case .kinds(let mask): ("kind & ? != 0", .integer(mask))
            case .compilation(let isOne): ("isCompilation = ?", .integer(isOne ? 1 : 0))
            case .id(let id): ("id = ?", .integer(Int(truncatingIfNeeded: id)))
            }
        }
        if let playlist { conditions.append(("item = id AND playlist = ?", Self.id(of: playlist.path))) }
        let sql =
            "SELECT \(Self.columns.joined(separator: ", ")) FROM items\(playlist == nil ? "" : ", entries") "
            + "WHERE \((conditions.map(\.0) + ["1"]).joined(separator: " AND "))\(playlist == nil ? "" : " ORDER BY position")"
        return try database.rows(sql, conditions.map(\.1)) { row in
            var item = LibraryItem(path: row.text(0) ?? "")
            (item.kind, item.duration) = (LibraryItem.Kind(rawValue: row.integer(1)) ?? .music, row.real(2))
            (item.track, item.disc) = ((row.integer(3), row.integer(4)), (row.integer(5), row.integer(6)))
            (item.isCompilation, item.hasArtwork, item.hasLyrics) = (
                row.integer(7) != 0, row.integer(8) != 0, row.integer(9) != 0
            )
            for (column, field) in zip(10..., Self.texts) { item.texts[field] = row.text(column) }
            return item
        }
    }

    // MARK: Writing, inside a transaction

    func store(_ item: LibraryItem) throws(LibraryError) {
        let numbers =
            [item.track.number, item.track.count, item.disc.number, item.disc.count]
            + [item.isCompilation, item.hasArtwork, item.hasLyrics].map { $0 ? 1 : 0 }
        var values: [Database.Value] = [
            Self.id(of: item.path), .text(item.path), .integer(item.kind.rawValue), .real(item.duration),
        ]
        values += numbers.map { .integer($0) }
        values += Self.texts.map { .text(item.texts[$0]) } + Self.texts.map { .text(item.texts[$0]?.searchKey) }
        try database.run("INSERT INTO items VALUES (\(values.map { _ in "?" }.joined(separator: ", ")))", values)
    }

    func store(_ playlist: Playlist, entries: [String]) throws(LibraryError) {
        let id = Self.id(of: playlist.path)
        try database.run("INSERT INTO playlists VALUES (?, ?, ?)", [id, .text(playlist.path), .text(playlist.name)])
        for (position, path) in entries.enumerated() {
            try database.run("INSERT INTO entries VALUES (?, ?, ?)", [id, .integer(position), Self.id(of: path)])
        }
    }

    func remove(_ path: String) throws(LibraryError) {
        try database.run("DELETE FROM files WHERE path = ?", [.text(path)])
        for rows in ["items WHERE id", "playlists WHERE id", "entries WHERE playlist"] {
            try database.run("DELETE FROM \(rows) = ?", [Self.id(of: path)])
        }
    }

    private static func id(of path: String) -> Database.Value { .integer(Int(stableID(of: path))) }
}
