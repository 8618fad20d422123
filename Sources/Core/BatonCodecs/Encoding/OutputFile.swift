import Foundation

/// A file being written, unbuffered, so that a killed process loses nothing that it has written.
package final class OutputFile {
    package private(set) var size = 0
    private let descriptor: Int32

    package init(path: String) throws(MediaError) {
        descriptor = open(path, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw .system(errno, writing: true) }
    }

    deinit { if descriptor >= 0 { close(descriptor) } }

    package func append(_ bytes: some ContiguousBytes) throws(MediaError) { try write(bytes, at: size) }

    package func write(_ bytes: some ContiguousBytes, at offset: Int) throws(MediaError) {
        let failure: Int32? = bytes.withUnsafeBytes { bytes in
            var done = 0
            while let start = bytes.baseAddress, done < bytes.count {
                let count = pwrite(descriptor, start + done, bytes.count - done, off_t(offset + done))
                if count < 0 && errno != EINTR { return errno }
                done += max(0, count)
                size = max(size, offset + done)
            }
            return nil
        }
        if let failure { throw .system(failure, writing: true) }
    }
}
