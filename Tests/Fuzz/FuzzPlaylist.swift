import BatonCodecs
import Foundation

/// As a local list and as a remote one. Nothing that it names is opened.
func fuzzPlaylist(_ bytes: [UInt8]) {
    let source = DataBytes(Data(bytes))
    for kind in PlaylistFile.extensions {
        let local = try? PlaylistFile(source, at: URL(fileURLWithPath: "/nonexistent/list.\(kind)"))
        let remote = URL(string: "https://radio.invalid/a/list.\(kind)").flatMap { try? PlaylistFile(source, at: $0) }
        precondition(remote?.entries.allSatisfy(\.url.isHTTP) != false, "A remote list named a local file")
        for entry in (local?.entries ?? []) + (remote?.entries ?? []) {
            _ = (entry.url.displayName, PlaylistFile.isNamed(like: entry.url))
        }
    }
}
