import BatonCodecs
import Foundation

/// Brings the index up to date with one folder, reading only the files that changed. It commits in
/// batches, so a scan that is killed keeps what it had done.
package struct Scan {
    package struct Summary: Equatable {
        package var read = 0, unchanged = 0, removed = 0, skipped = 0

        package init() {}
    }

    private struct Stamp: Equatable {
        let size: Int
        let modified: Int
    }

    private enum Content {
        case item(LibraryItem)
        case playlist(MusicIndex.Playlist, [String])
    }

    private static let batchSize = 200
    private static let extensions = audioFileExtensions.union(["m3u", "m3u8"])

    package private(set) var summary = Summary()
    private let index: MusicIndex
    private let report: (_ path: String, _ problem: String) -> Void
    private var found: [(path: String, stamp: Stamp)] = []
    /// Folders that could not be read. What the index holds under them stays.
    private var unreadable: [String] = []
    private var visited: Set<[UInt]> = []

    package init(_ index: MusicIndex, report: @escaping (_ path: String, _ problem: String) -> Void) {
        self.index = index
        self.report = report
    }

    /// Returns false if the folder itself cannot be scanned.
    @discardableResult
    package mutating func run(_ folder: String, progress: (_ done: Int, _ total: Int) -> Void = { _, _ in })
        throws(LibraryError) -> Bool
    {
        let root = URL(fileURLWithPath: folder).standardized.path
        let prefix = root == "/" ? root : root + "/"
        // "0" follows "/" in every collation that SQLite uses by default.
        let stored = try index.database.rows(
            "SELECT path, size, modified FROM files WHERE path >= ? AND path < ?",
            [.text(prefix), .text(prefix.dropLast() + "0")]
        ) {
            ($0.text(0) ?? "", Stamp(size: $0.integer(1), modified: $0.integer(2)))
        }
        var known = Dictionary(stored) { first, _ in first }
        (found, unreadable, visited) = ([], [], [])
        let entryCount = walk(prefix, ancestors: [])
        guard unreadable.first != prefix else { return false }
        guard entryCount > 0 || known.isEmpty else {
            skip(root, "is empty, perhaps because it is not mounted, so its tracks stay in the index")
            return false
        }
        try index.database.run("INSERT OR IGNORE INTO folders VALUES (?)", [.text(root)])

        let changed = found.filter { known.removeValue(forKey: $0.path) != $0.stamp }
        summary.unchanged += found.count - changed.count
        for start in stride(from: 0, to: changed.count, by: Self.batchSize) {
            progress(start, changed.count)
            try store(changed[start..<min(changed.count, start + Self.batchSize)])
        }
        let gone = known.keys.filter { path in !unreadable.contains { path.hasPrefix($0) } }
        if !gone.isEmpty {
            try index.database.transaction { [index] () throws(LibraryError) in
                for path in gone { try index.remove(path) }
            }
        }
        summary.removed += gone.count
        return true
    }

    private mutating func skip(_ path: String, _ problem: String) {
        summary.skipped += 1
        report(path, problem)
    }

    /// Returns the number of entries in the folder, whose path ends in a slash.
    @discardableResult
    private mutating func walk(_ folder: String, ancestors: [[UInt]]) -> Int {
        var status = stat()
        guard stat(folder, &status) == 0, let directory = opendir(folder) else {
            unreadable.append(folder)
            skip(
                folder,
                errno == ENOENT
                    ? "no such folder" : errno == ENOTDIR ? "not a folder" : MediaError.system(errno).description)
            return 0
        }
        defer { closedir(directory) }
        let identity = [UInt(status.st_dev), UInt(status.st_ino)]
        if ancestors.contains(identity) { skip(folder, "a link that leads back to its own folder") }
        guard visited.insert(identity).inserted else { return 0 }

        var names: [String] = []
        while let entry = readdir(directory) {
            let start = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
            let name = String(cString: start.assumingMemoryBound(to: CChar.self))
            if name.utf8.first != UInt8(ascii: ".") { names.append(name) }
        }
        // In order, so that a folder with two names gets the same one every time.
        for name in names.sorted() {
            let path = folder + name
            guard stat(path, &status) == 0 else {
                // It may be a link to a disk that is not there just now.
                unreadable.append(path)
                skip(path, name.contains("\u{FFFD}") ? "its name is not UTF-8" : MediaError.system(errno).description)
                continue
            }
            if status.st_mode & S_IFMT == S_IFDIR {
                walk(path + "/", ancestors: ancestors + [identity])
            } else if let dot = name.utf8.lastIndex(of: UInt8(ascii: ".")),
                Self.extensions.contains(name[dot...].dropFirst().lowercased())
            {
                let modified = status.st_mtim.tv_sec &* 1_000_000_000 &+ status.st_mtim.tv_nsec
                found.append((path, Stamp(size: Int(status.st_size), modified: modified)))
            }
        }
        return names.count
    }

    private mutating func store(_ files: ArraySlice<(path: String, stamp: Stamp)>) throws(LibraryError) {
        let contents = files.map { file in Result { () throws(MediaError) in try Self.read(file.path) } }
        try index.database.transaction { [index] () throws(LibraryError) in
            for (file, content) in zip(files, contents) {
                // A file that cannot be opened just now keeps its entry, and is tried again next time.
                if case .failure(let error) = content, error.kind == .forbidden || error.kind == .unreadable {
                    continue
                }
                try index.remove(file.path)
                try index.database.run(
                    "INSERT INTO files VALUES (?, ?, ?)",
                    [.text(file.path), .integer(file.stamp.size), .integer(file.stamp.modified)])
                switch content {
                case .success(.item(let item)): try index.store(item)
                case .success(.playlist(let playlist, let entries)): try index.store(playlist, entries: entries)
                case .failure: break
                }
            }
        }
        for (file, content) in zip(files, contents) {
            if case .failure(let error) = content { skip(file.path, error.description) } else { summary.read += 1 }
        }
    }

    private static func read(_ path: String) throws(MediaError) -> Content {
        let url = URL(fileURLWithPath: path)
        guard PlaylistFile.isNamed(like: url) else { return .item(try LibraryItem(reading: path)) }
        let list = try PlaylistFile(FileBytes(path: path), at: url)
        let playlist = MusicIndex.Playlist(
            path: path, name: list.title ?? url.deletingPathExtension().lastPathComponent)
        return .playlist(playlist, list.entries.filter(\.isFileURL).map(\.standardized.path))
    }
}
