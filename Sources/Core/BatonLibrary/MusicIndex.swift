import BatonSupport
import Foundation

/// The music library's file. Several processes may use it at once, each from one thread at a time.
package final class MusicIndex {
    package struct Playlist: Sendable {
        package let id: UInt64
        package let name: String
    }

    private static let version = 2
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
        if try storedVersion() < Self.version { try upgrade() }
        guard try storedVersion() == Self.version else {
            throw LibraryError(
                description:
                    "\(file.path): this index is from a later Baton; update Baton, or move the file away and scan again"
            )
        }
        // A power cut may then lose the last batch, which the next scan adds again.
        try database.run("PRAGMA synchronous = NORMAL")
    }

    /// Opens an index after checking all of it. A damaged one is set aside, and an empty one with the same folders, as
    /// far as they can be read, takes its place.
    package static func repairing(_ file: URL, onDamage: (_ setAside: String) -> Void) throws(LibraryError)
        -> MusicIndex
    {
        do {
            let index = try MusicIndex(at: file)
            if try index.database.rows("PRAGMA quick_check(1)", [], { $0.text(0) }) == ["ok"] { return index }
        } catch {
            guard error.isDamaged else { throw error }
        }
        let aside =
            (1...).lazy.map { file.path + ".damaged" + ($0 > 1 ? "-\($0)" : "") }.first { access($0, F_OK) != 0 } ?? ""
        for suffix in ["-wal", "-shm", ""] { rename(file.path + suffix, aside + suffix) }
        let (old, index) = (try? Database(path: aside), try MusicIndex(at: file))
        // This lets SQLite read what is left of a file that has been cut short.
        try? old?.run("PRAGMA writable_schema = ON")
        for folder in (try? old?.rows("SELECT path FROM folders NOT INDEXED") { $0.text(0) }) ?? [] {
            try index.database.run("INSERT OR IGNORE INTO folders VALUES (?)", [.text(folder)])
        }
        onDamage(aside)
        return index
    }

    private func storedVersion() throws(LibraryError) -> Int {
        try database.rows("PRAGMA user_version") { $0.integer(0) }.first ?? 0
    }

    /// A new index takes the same steps as one of version 1.
    private func upgrade() throws(LibraryError) {
        // It fails only if another process is doing the same.
        try? database.run("PRAGMA journal_mode = WAL")
        try database.transaction { () throws(LibraryError) in
            guard try storedVersion() < Self.version else { return }
            let itemColumns = (Self.columns + Self.texts.map { $0.rawValue + "Key" }).joined(separator: ", ")
            let tables = [
                "folders (path TEXT PRIMARY KEY)", "files (path TEXT PRIMARY KEY, size, modified) WITHOUT ROWID",
                "items (id INTEGER PRIMARY KEY, \(itemColumns))", "playlists (id INTEGER PRIMARY KEY, path, name)",
                "entries (playlist, position, item, PRIMARY KEY (playlist, position)) WITHOUT ROWID",
            ]
            for table in tables { try database.run("CREATE TABLE IF NOT EXISTS \(table)") }
            // In version 1 an id was always the hash of a path, so a file could not keep it through a move.
            try database.run("ALTER TABLE files ADD COLUMN id INTEGER")
            for path in try database.rows("SELECT path FROM files", [], { $0.text(0) ?? "" }) {
                try database.run("UPDATE files SET id = ? WHERE path = ?", [.id(stableID(of: path)), .text(path)])
            }
            try database.run("CREATE UNIQUE INDEX filesByID ON files (id)")
            try database.run("PRAGMA user_version = \(Self.version)")
        }
    }

    /// Every folder that has been scanned.
    package func folders() throws(LibraryError) -> [String] {
        try database.rows("SELECT path FROM folders ORDER BY path") { $0.text(0) ?? "" }
    }

    package func playlists() throws(LibraryError) -> [Playlist] {
        try database.rows("SELECT id, name FROM playlists") {
            Playlist(id: UInt64($0.integer(0)), name: $0.text(1) ?? "")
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
        if let playlist { conditions.append(("item = id AND playlist = ?", .id(playlist.id))) }
        let sql =
            "SELECT \(Self.columns.joined(separator: ", ")), id FROM items\(playlist == nil ? "" : ", entries") "
            + "WHERE \((conditions.map(\.0) + ["1"]).joined(separator: " AND "))\(playlist == nil ? "" : " ORDER BY position")"
        return try database.rows(sql, conditions.map(\.1)) { row in
            var item = LibraryItem(id: UInt64(row.integer(Self.columns.count)), path: row.text(0) ?? "")
            (item.kind, item.duration) = (LibraryItem.Kind(rawValue: row.integer(1)) ?? .music, row.real(2))
            (item.track, item.disc) = ((row.integer(3), row.integer(4)), (row.integer(5), row.integer(6)))
            (item.isCompilation, item.hasArtwork, item.hasLyrics) = (
                row.integer(7) != 0, row.integer(8) != 0, row.integer(9) != 0
            )
            for (column, field) in zip(10..., Self.texts) { item.texts[field] = row.text(column) }
            return item
        }
    }

    /// Removes a folder, and all that is indexed in it. Returns the number of files, or nil if it knows no such folder.
    package func forget(_ folder: String) throws(LibraryError) -> Int? {
        let root = URL(fileURLWithPath: folder).standardized.path
        let (files, folders) = (
            try files().filter { $0.path.isInside(root) }, try folders().filter { $0 == root || $0.isInside(root) }
        )
        try database.transaction { () throws(LibraryError) in
            for file in files { try remove(file.path) }
            for folder in folders { try database.run("DELETE FROM folders WHERE path = ?", [.text(folder)]) }
        }
        return files.isEmpty && folders.isEmpty ? nil : files.count(where: \.isReadable)
    }

    /// Every file that a scan has looked at, whether or not it could be read.
    func files() throws(LibraryError) -> [ScannedFile] {
        let isReadable = "id IN (SELECT id FROM items) OR id IN (SELECT id FROM playlists)"
        return try database.rows("SELECT path, size, modified, \(isReadable) FROM files") {
            ScannedFile(
                path: $0.text(0) ?? "", size: $0.integer(1), modified: $0.integer(2), isReadable: $0.integer(3) != 0)
        }
    }

    // MARK: Writing, inside a transaction

    /// Empties a file's entry or makes one, and returns its id.
    func store(_ file: ScannedFile) throws(LibraryError) -> UInt64 {
        var id = try id(of: file.path)
        try remove(file.path)
        // A file that has moved away from this path still has its hash.
        while try !database.rows("SELECT 1 FROM files WHERE id = ?", [.id(id)], { _ in }).isEmpty {
            id = stableID(of: "\(id)")
        }
        try database.run(
            "INSERT INTO files VALUES (?, ?, ?, ?)",
            [.text(file.path), .integer(file.size), .integer(file.modified), .id(id)])
        return id
    }

    func store(_ item: LibraryItem, as id: UInt64) throws(LibraryError) {
        let numbers =
            [item.track.number, item.track.count, item.disc.number, item.disc.count]
            + [item.isCompilation, item.hasArtwork, item.hasLyrics].map { $0 ? 1 : 0 }
        var values: [Database.Value] = [.id(id), .text(item.path), .integer(item.kind.rawValue), .real(item.duration)]
        values += numbers.map { .integer($0) }
        values += Self.texts.map { .text(item.texts[$0]) } + Self.texts.map { .text(item.texts[$0]?.searchKey) }
        try database.run("INSERT INTO items VALUES (\(values.map { _ in "?" }.joined(separator: ", ")))", values)
    }

    func store(_ playlist: Playlist, at path: String, entries: [String]) throws(LibraryError) {
        try database.run(
            "INSERT INTO playlists VALUES (?, ?, ?)", [.id(playlist.id), .text(path), .text(playlist.name)])
        for (position, path) in entries.enumerated() {
            try database.run(
                "INSERT INTO entries VALUES (?, ?, ?)", [.id(playlist.id), .integer(position), .id(try id(of: path))])
        }
    }

    func move(_ old: String, to new: String) throws(LibraryError) {
        let id = try id(of: old)
        for table in ["files", "items", "playlists"] {
            try database.run("UPDATE OR IGNORE \(table) SET path = ? WHERE id = ?", [.text(new), .id(id)])
        }
    }

    func remove(_ path: String) throws(LibraryError) {
        guard let id = try storedID(of: path) else { return }
        for rows in ["files WHERE id", "items WHERE id", "playlists WHERE id", "entries WHERE playlist"] {
            try database.run("DELETE FROM \(rows) = ?", [.id(id)])
        }
    }

    private func id(of path: String) throws(LibraryError) -> UInt64 { try storedID(of: path) ?? stableID(of: path) }

    private func storedID(of path: String) throws(LibraryError) -> UInt64? {
        try database.rows("SELECT id FROM files WHERE path = ?", [.text(path)]) { UInt64($0.integer(0)) }.first
    }
}

extension Database.Value {
    fileprivate static func id(_ id: UInt64) -> Self { .integer(Int(id)) }
}
