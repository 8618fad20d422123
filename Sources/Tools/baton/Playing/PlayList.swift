import BatonCodecs
import BatonSupport
import Foundation

/// The files and URLs that some operands stand for, with folders and playlists opened up.
struct PlayList {
    private(set) var entries: [PlaylistFile.Entry] = []
    /// The playlists that were opened.
    private(set) var lists: [URL] = []
    private(set) var hasFailures = false

    private var entryCount = 0

    private var isFull: Bool { entryCount > Limits.maxPlaylistEntries || lists.count > Limits.maxIncludedPlaylists }

    init(_ operands: [String]) {
        for operand in operands where !isFull {
            add(.init(operand == "-" ? StandardInput.url : URL(operand: operand)), within: [])
        }
    }

    mutating func shuffle() { entries.shuffle() }

    /// The audio files in and below a folder, in the order in which a file manager shows them.
    private mutating func addFiles(in folder: URL) throws(MediaError) {
        let real = folder.resolvingSymlinksInPath()
        let found = FileManager.default.enumerator(
            at: real, includingPropertiesForKeys: nil)
        let files = AnyIterator { found?.nextObject() as? URL }.lazy
            .filter { audioFileExtensions.contains($0.pathExtension.lowercased()) && !$0.isFolder }
            .map(\.pathComponents).filter { !$0.dropFirst(real.pathComponents.count).contains(where: isHidden) }
            .prefix(Limits.maxPlaylistEntries + 1)
            .sorted {
                $0.lexicographicallyPrecedes($1) {
                    $0.compare($1, options: [.numeric, .caseInsensitive]) == .orderedAscending
                }
            }
        guard !files.isEmpty else { throw MediaError(.notAudio, "the folder holds no audio files that can be read") }
        entryCount += files.count
        if isFull { throw .tooManyEntries }
        entries += files.map { .init(URL(fileURLWithPath: NSString.path(withComponents: $0), isDirectory: false)) }
    }

    private mutating func add(_ entry: PlaylistFile.Entry, within outer: [URL]) {
        let url = entry.url
        do throws(MediaError) {
            if url.isFolder && outer.isEmpty { return try addFiles(in: url) }
            guard PlaylistFile.isNamed(like: url) else {
                entryCount += 1
                if isFull { throw .tooManyEntries }
                return entries.append(entry)
            }
            lists.append(url)
            if isFull {
                throw MediaError(.unreadable, "\(Limits.maxIncludedPlaylists) playlists may be opened at most")
            }
            let identity = url.isFileURL ? url.resolvingSymlinksInPath() : url
            guard !outer.contains(identity) else { throw MediaError(.unreadable, "a playlist that includes itself") }
            guard outer.count < Limits.deepestPlaylist else {
                throw MediaError(.unreadable, "playlists may include each other \(Limits.deepestPlaylist) deep at most")
            }
            let remote = url.isFileURL ? nil : HTTPBytes(url)
            try remote?.connect()
            let list =
                if let remote { try PlaylistFile(remote, at: remote.location) } else {
                    try PlaylistFile(FileBytes(path: url.path), at: url)
                }
            if list.isHLS && remote != nil { return entries.append(entry) }
            guard !list.entries.isEmpty else { throw MediaError(.notAudio, "the playlist is empty") }
            if let doubt = list.encoding.doubt,
                list.entries.contains(where: { $0.url.isFileURL && access($0.url.path, F_OK) != 0 })
            {
                Console.printError("\(url.displayName): \(doubt); \(LegacyEncoding.advice)")
            }
            for entry in list.entries where !isFull { add(entry, within: outer + [identity]) }
        } catch {
            Console.printError("\(url.displayName): \(error)")
            hasFailures = true
        }
    }
}

extension URL {
    fileprivate var isFolder: Bool {
        var isFolder: ObjCBool = false
        return isFileURL && FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) && isFolder.boolValue
    }

    /// An operand is a file unless it starts like a URL and no file has that name.
    init(operand: String) {
        let isAddress = operand.prefixMatch(of: #/[A-Za-z][A-Za-z0-9+.-]*:\/\//#) != nil && access(operand, F_OK) != 0
        self = (isAddress ? URL(address: operand) : nil) ?? URL(fileURLWithPath: operand)
    }
}
