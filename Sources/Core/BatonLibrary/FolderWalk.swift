import BatonCodecs
import Foundation

struct ScannedFile: Sendable {
    let path: String
    let size: Int
    /// In nanoseconds.
    let modified: Int
    var isReadable = true

    /// Swift's strings are equal across Unicode forms, and paths are not.
    var key: [UInt8] { Array(path.utf8) }
    var isPlaylist: Bool { PlaylistFile.extensions.contains(path.lowercasedExtension) }
}

/// The files in and below a folder that might hold sound.
struct FolderWalk {
    /// What is kept beside music, and passed over without a word.
    private static let companions = Set(
        "jpg jpeg png gif bmp webp tif tiff txt log nfo lrc pdf htm html xml json ini db md5 sfv ffp accurip url part torrent zip"
            .split(separator: " ").map(String.init))

    private(set) var files: [ScannedFile] = []
    private(set) var problems: [(path: String, cause: String)] = []
    /// What the index holds under these stays, since their disk may only be unmounted.
    private(set) var unreadable: [String] = []
    private(set) var empty: [String] = []
    private var visited: Set<[UInt]> = []

    init(_ root: String) { walk(root, ancestors: []) }

    private mutating func walk(_ folder: String, ancestors: [[UInt]]) {
        var status = stat()
        guard stat(folder, &status) == 0, let directory = opendir(folder) else {
            let cause =
                errno == ENOENT
                ? "no such folder" : errno == ENOTDIR ? "not a folder" : MediaError.system(errno).description
            unreadable.append(folder)
            return problems.append((folder, cause))
        }
        defer { closedir(directory) }
        let identity = [UInt(status.st_dev), UInt(status.st_ino)]
        if ancestors.contains(identity) { problems.append((folder, "a link that leads back to its own folder")) }
        guard visited.insert(identity).inserted else { return }

        var names: [String] = []
        while let entry = readdir(directory) {
            let start = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
            let name = String(cString: start.assumingMemoryBound(to: CChar.self))
            if name != "." && name != ".." { names.append(name) }
        }
        if names.allSatisfy(isHidden) { empty.append(folder) }
        // In order, so that a folder with two names gets the same one every time.
        for name in names.sorted() {
            let path = (folder == "/" ? "" : folder) + "/" + name
            guard stat(path, &status) == 0 else {
                unreadable.append(path)
                problems.append(
                    (path, name.contains("\u{FFFD}") ? "its name is not UTF-8" : MediaError.system(errno).description))
                continue
            }
            let isFolder = status.st_mode & S_IFMT == S_IFDIR
            if isHidden(name) {
                if isFolder || (audioFileExtensions.contains(name.lowercasedExtension) && !name.hasPrefix("._")) {
                    problems.append((path, "it is hidden"))
                }
            } else if isFolder {
                walk(path, ancestors: ancestors + [identity])
            } else if !Self.companions.contains(name.lowercasedExtension) {
                let modified = status.st_mtim.tv_sec &* 1_000_000_000 &+ status.st_mtim.tv_nsec
                files.append(ScannedFile(path: path, size: Int(status.st_size), modified: modified))
            }
        }
    }
}

extension String {
    fileprivate var lowercasedExtension: String {
        utf8.lastIndex(of: UInt8(ascii: ".")).map { String(self[utf8.index(after: $0)...]).lowercased() } ?? ""
    }

    func isInside(_ folder: String) -> Bool { utf8.starts(with: (folder == "/" ? folder : folder + "/").utf8) }
}
