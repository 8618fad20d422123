import Foundation

/// What is worth playing in a folder.
package let audioFileExtensions = Set(
    "mp3 mp2 m4a m4b aac flac ogg oga opus spx wav w64 aif aiff aifc au caf amr wma ape wv tta tak mpc mka dsf dff ac3 dts"
        .split(separator: " ").map(String.init))

/// Whether a program has hidden this name, as with `.git` or `._song.mp3`. Titles such as “...And Justice for All” and
/// “.38 Special” start with a dot too.
package func isHidden(_ name: String) -> Bool {
    name.hasPrefix(".") && name.dropFirst().first.map { $0.isASCII && ($0.isLetter || $0 == "_") } == true
}

/// Finds the file that a playlist means, although another system may have written its name.
struct FileFinder {
    private let folder: String
    /// A cue sheet often still names the WAV file that was ripped.
    private let triesExtensions: Bool
    private var listings: [String: [String: [String]]] = [:]

    init(beside list: URL, triesExtensions: Bool) {
        (folder, self.triesExtensions) = (list.deletingLastPathComponent().path, triesExtensions)
    }

    /// If there is no such file, it returns the likeliest name, for the message.
    mutating func find(_ entry: String) -> URL {
        let isURL = entry.prefix(6).lowercased() == "file:/"
        var name = isURL ? String(entry.dropFirst(5).trimmingPrefix("//localhost")) : entry
        if name.count > 2 && name.hasPrefix("\"") && name.hasSuffix("\"") { name = String(name.dropFirst().dropLast()) }
        let slashed = name.replacing("\\", with: "/")
        // A backslash or a percent sign is legal in a name here, so the name as written comes first.
        var names =
            isURL
            ? [name.removingPercentEncoding ?? name, slashed]
            : [entry, slashed.removingPercentEncoding ?? slashed, slashed]
        if triesExtensions {
            names += ["flac", "ape", "wv", "wav"].map { NSString(string: slashed).deletingPathExtension + "." + $0 }
        }
        let paths = names.map { $0.hasPrefix("/") ? "/" + $0.drop { $0 == "/" } : folder + "/" + $0 }
        let found = paths.first { access($0, F_OK) == 0 } ?? paths.compactMap { matching($0) }.first
        return URL(fileURLWithPath: found ?? paths[isURL ? 0 : 2], isDirectory: false)
    }

    /// The one path that differs only in case or in Unicode form. Swift's strings ignore the form.
    private mutating func matching(_ path: String) -> String? {
        var found = ""
        for part in path.split(separator: "/") {
            if access(found + "/" + part, F_OK) == 0 {
                found += "/" + part
                continue
            }
            let listing =
                listings[found]
                ?? Dictionary(grouping: (try? FileManager.default.contentsOfDirectory(atPath: found + "/")) ?? []) {
                    $0.lowercased()
                }
            listings[found] = listing
            guard let names = listing[part.lowercased()],
                let name = names.first(where: { $0 == part || names.count == 1 })
            else { return nil }
            found += "/" + name
        }
        return found
    }
}
