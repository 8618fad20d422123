import BatonSupport
import Foundation

/// Connects and chooses a decoder. An address named `.m3u` that is not HLS leads on to its first entry,
/// as radio stations' addresses do.
///
/// - Returns: The decoder, and the bytes that it reads.
package func openRemoteDecoder(for origin: any RemoteBytes) throws(MediaError) -> (any AudioDecoder, any RemoteBytes) {
    if origin is StandardInput, let raw = StandardInput.rawFormat.value {
        return (RawDecoder(origin, layout: raw.layout, format: raw.format), origin)
    }
    var source = origin
    for _ in 0..<Limits.deepestPlaylist {
        let isNamedList = PlaylistFile.isNamed(like: source.location)
        try source.connect()
        let start = try source.bytes(at: 0, count: 16).latin1()
        if start.drop(while: \.isWhitespace).hasPrefix("<") {
            throw MediaError(.notAudio, "a web page (HTML), not audio")
        }
        guard start.contains("#EXTM3U") || (isNamedList && start.lowercased().hasPrefix("http")) else {
            return (try openDecoder(for: source), source)
        }
        let list = try PlaylistFile(source, at: source.location)
        if list.isHLS { return (try FFmpegDecoder(source, isHLS: true), source) }
        guard isNamedList, let first = list.entries.first else { break }
        source = source.sibling(at: first)
    }
    throw .notAudio
}
