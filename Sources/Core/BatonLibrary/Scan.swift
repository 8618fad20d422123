import BatonCodecs
import BatonSupport
import Foundation

/// Brings the index up to date with some folders, reading only the files that changed. It commits in
/// batches, so a scan that is killed keeps what it had done.
package struct Scan {
    package struct Summary: Equatable {
        package var read = 0, unchanged = 0, removed = 0, skipped = 0

        package init() {}
    }

    private enum Content {
        case item(LibraryItem)
        case playlist(name: String, entries: [String])
    }

    private static let batchSize = 1000

    package private(set) var summary = Summary()
    /// The files whose tags declare no real encoding.
    package private(set) var guesses: [(path: String, encoding: LegacyEncoding)] = []
    /// Reads unchanged files too, as a new encoding requires.
    package var readsAll = false
    private let index: MusicIndex
    private let report: (_ path: String, _ problem: String) -> Void

    package init(_ index: MusicIndex, report: @escaping (_ path: String, _ problem: String) -> Void) {
        self.index = index
        self.report = report
    }

    /// Returns false if one of the folders themselves cannot be scanned.
    @discardableResult
    package mutating func run(_ folders: [String], progress: (_ done: Int, _ total: Int) -> Void = { _, _ in })
        throws(LibraryError) -> Bool
    {
        // A folder that is known under another name keeps that one, or its tracks would be listed twice.
        let (given, earlier) = (folders.map { URL(fileURLWithPath: $0).standardized }, try index.folders())
        let roots = Set(
            given.map { url in
                let real = url.resolvingSymlinksInPath().path
                return earlier.contains(url.path)
                    ? url.path
                    : earlier.first { URL(fileURLWithPath: $0).resolvingSymlinksInPath().path == real } ?? url.path
            }
        ).sorted()
        let walks = roots.map(FolderWalk.init)
        for (root, walk) in zip(roots, walks) where walk.unreadable.first != root {
            try index.database.run("INSERT OR IGNORE INTO folders VALUES (?)", [.text(root)])
        }
        var (seen, known) = (Set<[UInt8]>(), Dictionary(try index.files().map { ($0.key, $0) }) { first, _ in first })
        let found = walks.flatMap(\.files).filter { seen.insert($0.key).inserted }
        let moved = try followMoves(
            to: found.filter { known[$0.key] == nil }, from: known.values.filter { !seen.contains($0.key) })
        for old in moved { known[old.key] = nil }

        var (changed, lists): ([ScannedFile], [ScannedFile]) = ([], [])
        for file in found {
            guard let old = known.removeValue(forKey: file.key), (old.size, old.modified) == (file.size, file.modified),
                !readsAll
            else {
                changed.append(file)
                continue
            }
            if !old.isReadable {
                summary.skipped += 1
            } else if file.isPlaylist {
                lists.append(file)
            } else {
                summary.unchanged += 1
            }
        }
        // Playlists come last, and are read again after any change, because they refer to tracks by id.
        let work = changed.filter { !$0.isPlaylist } + changed.filter(\.isPlaylist)
        for start in stride(from: 0, to: work.count, by: Self.batchSize) {
            progress(start, work.count)
            summary.read += try store(Array(work[start..<min(work.count, start + Self.batchSize)]))
        }
        summary.unchanged += work.isEmpty ? lists.count : try store(lists)
        return try removeMissing(known.values.map(\.path), roots, walks, moved: moved)
    }

    /// A new file takes the id of one that has gone, if they have the same size and also the same name or time.
    private func followMoves(to new: [ScannedFile], from others: [ScannedFile]) throws(LibraryError) -> [ScannedFile] {
        let sizes = Set(new.map(\.size))
        var (new, gone, moves) = (
            new, others.filter { sizes.contains($0.size) && access($0.path, F_OK) != 0 }, [(ScannedFile, String)]()
        )
        for (levels, usesTime) in [(3, true), (2, true), (1, true), (0, true), (2, false), (1, false)]
        where !gone.isEmpty {
            func likeness(_ file: ScannedFile) -> String {
                "\(file.size) \(usesTime ? file.modified : 0) \(file.path.split(separator: "/").suffix(levels))"
            }
            var candidates = Dictionary(grouping: gone.sorted { $0.path > $1.path }, by: likeness)
            new.removeAll { file in candidates[likeness(file)]?.popLast().map { moves.append(($0, file.path)) } != nil }
            gone = Array(candidates.values.joined())
        }
        try index.database.transaction { () throws(LibraryError) in
            for (old, path) in moves { try index.move(old.path, to: path) }
        }
        return moves.map(\.0)
    }

    private mutating func removeMissing(
        _ missing: [String], _ roots: [String], _ walks: [FolderWalk], moved: [ScannedFile]
    ) throws(LibraryError) -> Bool {
        // A folder that has been moved away whole is forgotten.
        let abandoned = try index.folders().filter { folder in
            moved.contains { $0.path.isInside(folder) } && !missing.contains { $0.isInside(folder) }
                && access(folder, F_OK) != 0
        }
        let unmounted = walks.flatMap(\.empty).filter { folder in missing.contains { $0.isInside(folder) } }
        let kept = walks.flatMap(\.unreadable) + unmounted
        let gone = missing.filter { path in
            roots.contains(where: path.isInside) && !kept.contains { path == $0 || path.isInside($0) }
        }
        try index.database.transaction { [index] () throws(LibraryError) in
            for path in gone { try index.remove(path) }
            for folder in abandoned { try index.database.run("DELETE FROM folders WHERE path = ?", [.text(folder)]) }
        }
        summary.removed += gone.count
        let advice = ", so its tracks stay in the index; baton library forget removes them"
        for (path, cause) in walks.flatMap(\.problems) where !abandoned.contains(path) {
            skip(path, cause + (missing.contains { $0.isInside(path) } && kept.contains(path) ? advice : ""))
        }
        for folder in unmounted { skip(folder, "is empty, perhaps because it is not mounted" + advice) }
        return !roots.contains { kept.contains($0) && !abandoned.contains($0) }
    }

    private mutating func skip(_ path: String, _ problem: String) {
        summary.skipped += 1
        report(path, problem)
    }

    /// Returns the number that could be read.
    private mutating func store(_ files: [ScannedFile]) throws(LibraryError) -> Int {
        let results = Locked([Int: Result<Content, MediaError>]())
        DispatchQueue.concurrentPerform(iterations: files.count) { number in
            let result = Result { () throws(MediaError) in try Self.read(files[number]) }
            results.update { $0[number] = result }
        }
        let contents = results.value.sorted { $0.key < $1.key }.map(\.value)
        try index.database.transaction { [index] () throws(LibraryError) in
            for (file, content) in zip(files, contents) {
                // A file that cannot be opened just now keeps its entry, and is tried again next time.
                if case .failure(let error) = content, error.kind == .forbidden || error.kind == .unreadable {
                    continue
                }
                let id = try index.store(file)
                switch content {
                case .success(.item(let item)): try index.store(item, as: id)
                case .success(.playlist(let name, let entries)):
                    try index.store(.init(id: id, name: name), at: file.path, entries: entries)
                case .failure: break
                }
            }
        }
        for (file, content) in zip(files, contents) {
            switch content {
            case .failure(let error): skip(file.path, error.description)
            case .success(.item(let item)):
                if let encoding = item.encoding, encoding.certainty != .known { guesses.append((file.path, encoding)) }
            case .success(.playlist(_, let entries)):
                let missing = entries.filter { access($0, F_OK) != 0 }
                for path in missing.prefix(10) { report(file.path, "its entry \(path) is missing") }
                if missing.count > 10 { report(file.path, "\(missing.count - 10) more of its entries are missing") }
            }
        }
        return contents.count { (try? $0.get()) != nil }
    }

    private static func read(_ file: ScannedFile) throws(MediaError) -> Content {
        guard file.isPlaylist else { return .item(try LibraryItem(reading: file.path)) }
        let url = URL(fileURLWithPath: file.path)
        let list = try PlaylistFile(FileBytes(path: file.path), at: url)
        // The library has whole files, so a cue sheet's tracks count as the file that holds them.
        let entries = list.entries.filter { $0.url.isFileURL && $0.excerpt.time.lowerBound == 0 }.map(
            \.url.standardized.path)
        return .playlist(name: list.title ?? url.deletingPathExtension().lastPathComponent, entries: entries)
    }
}
