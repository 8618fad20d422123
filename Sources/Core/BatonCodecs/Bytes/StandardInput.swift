import BatonSupport
import Foundation

/// Standard input as a stream that a player can open, once (F9).
///
/// It is unchecked because one worker does all the reading, and other threads touch only `isEnded`.
package final class StandardInput: RemoteBytes, @unchecked Sendable {
    /// No playlist or app can guess this, so only the program that asks for standard input reads it.
    package static let url = allocated(URL(string: "stdin-\(UUID().uuidString.lowercased()):///standard%20input"))
    /// Set if the input is bare samples.
    package static let rawFormat = Locked<(layout: PCMLayout, format: StreamFormat)?>(nil)

    private static let isTaken = Locked(false)

    package private(set) var size: Int?
    private let isEnded = Locked(false)
    private var isConnected = false
    private var kept = RecentBytes()
    /// All of the input, for a format that cannot be read in order.
    private var copy: FileBytes?

    package var location: URL { Self.url }
    package var isRemote: Bool { true }
    package var isCancelled: Bool { isEnded.value }

    package func cancel() { isEnded.exchange(true) }
    package func setReadIsWanted(_ isWanted: Bool) {}
    package func sibling(at url: URL, isSegment: Bool) -> any RemoteBytes { HTTPBytes(url) }
    package func takeTitles() -> [(offset: Int, title: String)] { [] }
    package func isReady(otherwise retry: @escaping @Sendable () -> Void) -> Bool { true }

    package func connect() throws(MediaError) {
        guard !isConnected else { return }
        // A second reader, such as one that looks for tags, would take bytes from the first.
        guard !Self.isTaken.exchange(true) else { throw MediaError(.unreadable, "a pipe cannot be read again") }
        isConnected = true
        guard Self.rawFormat.value == nil, try needsWholeInput() else { return }
        let path = FileManager.default.temporaryDirectory.appending(path: "baton-\(UUID())").path
        let file = try OutputFile(path: path)
        // Nothing is left behind, however the program ends.
        let reopened = "/proc/self/fd/\(file.descriptor)"
        unlink(path)
        try file.append(bytes(at: 0, count: kept.end))
        while case let bytes = try readMore(), !bytes.isEmpty { try file.append(bytes) }
        copy = try FileBytes(path: reopened)
        size = copy?.size
    }

    package func read(at offset: Int, into buffer: UnsafeMutableRawBufferPointer) throws(MediaError) -> Int {
        if let copy { return try copy.read(at: offset, into: buffer) }
        while offset >= kept.end {
            let bytes = try readMore()
            guard !bytes.isEmpty else { return 0 }
            kept.append(bytes)
        }
        guard let count = kept.copy(from: offset, into: buffer) else {
            throw MediaError(.unreadable, "a pipe cannot be read again")
        }
        return count
    }

    /// A CAF file, and an MP4 that is not in fragments, may keep its index anywhere.
    private func needsWholeInput() throws(MediaError) -> Bool {
        let start = try bytes(at: 0, count: 8).latin1()
        guard start.hasSuffix("ftyp") else { return start.hasPrefix("caff") }
        return try !bytes(at: 0, count: 4096).latin1().contains("mvex")
    }

    private func readMore() throws(MediaError) -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: 32_768)
        var request = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
        while !isCancelled {
            guard poll(&request, 1, -1) > 0, case let count = Glibc.read(STDIN_FILENO, &bytes, bytes.count) else {
                continue
            }
            if count >= 0 { return Array(bytes.prefix(count)) }
            if errno != EINTR && errno != EAGAIN { throw .system(errno) }
        }
        throw MediaError(.cancelled)
    }
}

/// The bytes behind a URL that is not a file's, on a real machine.
package func remoteBytes(of url: URL, headers: [String: String], as role: HTTPBytes.Role) -> any RemoteBytes {
    url.scheme?.hasPrefix("stdin-") == true && url == StandardInput.url
        ? StandardInput() : HTTPBytes(url, headers: headers, as: role)
}
