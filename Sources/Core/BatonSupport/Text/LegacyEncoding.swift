import Foundation

/// An encoding for text that declares none, or that may be mislabelled as Latin-1.
package struct LegacyEncoding: Equatable, Sendable {
    package static let overrideVariable = "BATON_TAG_ENCODING"

    /// As iconv knows it.
    package let name: String

    /// Nil if the system cannot convert from it.
    package init?(named name: String) {
        self.name = name
        guard !name.isEmpty, convert([]) != nil else { return nil }
    }

    init(known name: String) { self.name = name }

    /// The likeliest encoding of fields that were written together.
    ///
    /// Each candidate has a small language model, and the one that gives these bytes the highest
    /// likelihood wins. The locale breaks near ties. `BATON_TAG_ENCODING` overrides the guess.
    package static func guess(_ fields: [[UInt8]], environment: [String: String]? = nil) -> LegacyEncoding {
        func variable(_ name: String) -> String? {
            (environment.map { $0[name] } ?? getenv(name).map { String(cString: $0) }).flatMap { $0.isEmpty ? nil : $0 }
        }
        if let chosen = variable(overrideVariable).flatMap(LegacyEncoding.init(named:)) { return chosen }
        let samples = fields.filter { $0.contains { $0 >= 0x80 } }.prefix(64).map { Array($0.prefix(2000)) }
        guard !samples.isEmpty else { return ScriptModel.western.encoding }
        let locale = variable("LC_ALL") ?? variable("LC_CTYPE") ?? variable("LANG") ?? ""
        let scores = ScriptModel.all.map { model in
            (model, samples.reduce(model.prior(in: locale)) { $0 + model.logLikelihood(of: $1) })
        }
        return (scores.filter(\.1.isFinite).max { $0.1 < $1.1 }?.0 ?? .western).encoding
    }

    /// Bytes that make no sense in this encoding are read as Latin-1, which loses nothing.
    package func decode(_ bytes: [UInt8]) -> String {
        if bytes.allSatisfy({ $0 < 0x80 }) { return String(decoding: bytes, as: UTF8.self) }
        return convert(bytes)?.text ?? String(String.UnicodeScalarView(bytes.map { Unicode.Scalar($0) }))
    }

    /// Fixed-length fields often cut their last character in half, so that is no error.
    func convert(_ bytes: [UInt8]) -> (text: String, isCut: Bool)? {
        let converter = iconv_open("UTF-8", name)
        guard Int(bitPattern: converter) != -1 else { return nil }
        defer { iconv_close(converter) }
        var input = bytes.map { CChar(truncatingIfNeeded: $0) }
        var output = [CChar](repeating: 0, count: bytes.count * 4 + 4)
        var (unread, room) = (input.count, output.count)
        let failure = input.withUnsafeMutableBufferPointer { input in
            output.withUnsafeMutableBufferPointer { output in
                var (from, to) = (input.baseAddress, output.baseAddress)
                return iconv(converter, &from, &unread, &to, &room) == -1 ? errno : 0
            }
        }
        guard failure == 0 || failure == EINVAL else { return nil }
        return (
            String(decoding: output.dropLast(room).map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self), failure != 0
        )
    }
}
