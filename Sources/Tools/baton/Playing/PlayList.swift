import BatonCodecs
import BatonSupport
import Foundation

/// The files and URLs that some operands stand for, with `.m3u` lists opened up.
struct PlayList {
    private(set) var urls: [URL] = []
    private(set) var hasFailures = false

    private var entryCount = 0
    private var listCount = 0

    private var isFull: Bool { entryCount > Limits.maxPlaylistEntries || listCount > Limits.maxIncludedPlaylists }

    init(_ operands: [String]) {
        for operand in operands where !isFull { add(URL(operand: operand), within: []) }
    }

    private mutating func add(_ url: URL, within lists: [URL]) {
        do throws(MediaError) {
            guard PlaylistFile.isNamed(like: url) else {
                entryCount += 1
                if isFull { throw .tooManyEntries }
                return urls.append(url)
            }
            listCount += 1
            if isFull {
                throw MediaError(.unreadable, "\(Limits.maxIncludedPlaylists) playlists may be opened at most")
            }
            let identity = url.isFileURL ? url.resolvingSymlinksInPath() : url
            guard !lists.contains(identity) else { throw MediaError(.unreadable, "a playlist that includes itself") }
            guard lists.count < Limits.deepestPlaylist else {
                throw MediaError(.unreadable, "playlists may include each other \(Limits.deepestPlaylist) deep at most")
            }
            let remote = url.isFileURL ? nil : HTTPBytes(url)
            try remote?.connect()
            let list =
                if let remote { try PlaylistFile(remote, at: remote.location) } else {
                    try PlaylistFile(FileBytes(path: url.path), at: url)
                }
            if list.isHLS && remote != nil { return urls.append(url) }
            guard !list.entries.isEmpty else { throw MediaError(.notAudio, "the playlist is empty") }
            for entry in list.entries where !isFull { add(entry, within: lists + [identity]) }
        } catch {
            Console.printError("\(url.displayName): \(error)")
            hasFailures = true
        }
    }
}

extension URL {
    /// An operand is a file unless it starts like a URL and no file has that name.
    init(operand: String) {
        let isAddress = operand.prefixMatch(of: #/[A-Za-z][A-Za-z0-9+.-]*:\/\//#) != nil && access(operand, F_OK) != 0
        self = (isAddress ? URL(string: operand) : nil) ?? URL(fileURLWithPath: operand)
    }
}
