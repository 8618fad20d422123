import BatonLibrary
import BatonLinux
import BatonRuntime
import BatonSupport
import Foundation

extension Command {
    private static let filters: [(Option, LibraryItem.Text)] = [.title, .artist, .album, .genre].map {
        (Option("--\($0.rawValue)", "TEXT", help: "Only items whose \($0.rawValue) contains this, in any case"), $0)
    }
    private static let playResult = Option("--play", help: "Play the result")
    private static let queryNames = LibraryQuery.Preset.allCases.map(\.rawValue)

    static let library = Command(
        name: "library", operands: "scan [DIR...] | forget DIR... | QUERY", operandCount: 1...Int.max,
        operandCompletions: [.words(["scan", "forget"] + queryNames), .folders],
        summary: "Index music, and search or play it",
        details:
            "scan reads what has changed in the folders: by default those scanned before, or else the music folder.\n"
            + "forget removes folders from the index, and deletes no files.\n"
            + "The queries are \(queryNames.joined(separator: ", ")).",
        options: filters.map(\.0) + [playResult, .encoding, .json],
        example: "baton library albums --artist miles --play"
    ) { arguments in
        let folders = Array(arguments.operands.dropFirst())
        if arguments.operands[0].lowercased() == "scan" { return try scan(folders, readsAll: arguments.has(.encoding)) }
        if arguments.operands[0].lowercased() == "forget" { return try forget(folders) }
        var query = LibraryQuery(try Arguments.choose(arguments.operands[0], for: "library"))
        guard arguments.operands.count == 1 else {
            throw Failure.usage("A query takes no more words. To search, use --title TEXT.")
        }
        query.filters += filters.compactMap { option, field in
            arguments[option].map { .text(field, $0, contains: true) }
        }
        let index = try MusicIndex(at: UserFolders.musicIndex)
        let groups = try query.groups(in: index)
        if groups.isEmpty, try index.folders().isEmpty {
            Console.printError("the library is empty; fill it with baton library scan DIR")
        }

        if arguments.has(playResult) {
            let paths = groups.flatMap(\.items).map(\.path)
            guard !paths.isEmpty else { throw Failure("nothing matches, so there is nothing to play") }
            let choice = try SessionChoice(arguments)
            try choice.install(name: "baton play")
            try await PlaySession(PlayQueue(PlayList(paths), PlayQueue.Settings()), choice).run()
        } else if query.grouping == .title {
            let songs = groups.flatMap(\.items).map(Song.init)
            if arguments.has(.json) {
                try Console.printJSON(songs)
            } else {
                printRows(songs.map { [$0.title, $0.artist, $0.album, clockText($0.duration)] })
            }
        } else {
            let collections = groups.map { Collection($0, isAlbum: query.grouping == .album) }
            if arguments.has(.json) { return try Console.printJSON(collections) }
            printRows(
                collections.map { [$0.title ?? "(none)", $0.artist, "\($0.count) item\($0.count == 1 ? "" : "s")"] })
        }
    }

    private static func printRows(_ rows: [[String?]]) {
        let lines = rows.map { $0.compactMap { $0?.escapingControls }.joined(separator: "  ·  ") + "\n" }
        Console.write(lines.joined(), to: STDOUT_FILENO)
    }

    private static func forget(_ folders: [String]) throws {
        let index = try MusicIndex(at: UserFolders.musicIndex)
        let known = "The folders are: \(try index.folders().joined(separator: ", "))."
        guard !folders.isEmpty else { throw Failure.usage("library forget needs a folder. \(known)") }
        for folder in folders {
            guard let count = try index.forget(folder) else {
                throw Failure("\(folder): nothing there is in the library. \(known)")
            }
            Console.print("\(folder.escapingControls): \(count) removed")
        }
    }

    @MainActor
    private static func scan(_ given: [String], readsAll: Bool) throws {
        var wasDamaged = false
        let index = try MusicIndex.repairing(UserFolders.musicIndex) {
            wasDamaged = true
            Console.printError("the index was damaged, so it has been moved to \($0) and is being rebuilt")
        }
        let known = try index.folders()
        if wasDamaged && known.isEmpty {
            Console.printError("its list of folders was lost too, so name each of them to baton library scan")
        }
        let folders = [given + (wasDamaged ? known : []), known].first { !$0.isEmpty } ?? [UserFolders.music.path]
        let (line, title) = (StatusLine(), folders.joined(separator: ", "))
        var scan = Scan(index) { Console.printError("\($0): \($1)") }
        scan.readsAll = readsAll
        line?.show(title: title, fraction: nil, detail: "looking for changes")
        let isComplete = try scan.run(folders) {
            line?.show(title: title, fraction: Double($0) / Double($1), detail: "\($0) of \($1)")
        }
        line?.clear()
        for (path, encoding) in scan.guesses.prefix(10) { Console.printError("\(path): \(encoding.doubt ?? "")") }
        if !scan.guesses.isEmpty {
            Console.printError(
                "files whose encoding was guessed or unknown: \(scan.guesses.count); baton library scan --encoding NAME DIR sets it"
            )
        }
        let summary = scan.summary
        Console.print(
            "\(summary.read) read, \(summary.unchanged) unchanged, \(summary.removed) removed, \(summary.skipped) skipped"
        )
        if !isComplete { throw Failure.reported }
    }
}

/// The shapes of `--json`. Ids are strings, because they do not fit a JSON reader's numbers.
private struct Song: Encodable {
    let id, file: String
    let title, artist, album, genre, composer: String?
    let track, disc: Int?
    let duration: Double

    init(_ item: LibraryItem) {
        (id, file, duration) = (String(item.id), item.path, item.duration)
        (title, artist, album, genre, composer) = (
            item.texts[.title], item.texts[.artist], item.texts[.album], item.texts[.genre], item.texts[.composer]
        )
        (track, disc) = (item.track.number > 0 ? item.track.number : nil, item.disc.number > 0 ? item.disc.number : nil)
    }
}

private struct Collection: Encodable {
    let id: String
    let title, artist: String?
    let count: Int
    let items: [Song]

    init(_ group: LibraryQuery.Group, isAlbum: Bool) {
        (id, title, count, items) = (String(group.id), group.name, group.items.count, group.items.map(Song.init))
        artist =
            isAlbum
            ? group.items.first.flatMap { $0.texts[.albumArtist] ?? ($0.isCompilation ? nil : $0.texts[.artist]) } : nil
    }
}
