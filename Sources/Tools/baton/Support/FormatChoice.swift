import BatonCodecs
import BatonSupport
import Foundation

/// The file that the user asks `record` or `convert` to write.
struct FormatChoice {
    private enum Depth: String, CaseIterable {
        case eight = "8"
        case sixteen = "16"
        case twentyFour = "24"
        case thirtyTwo = "32"
        case float
    }

    private static let codec = Option(
        "--codec", "C", completion: .cases(of: Codec.self),
        help: "\(Codec.allCases.map(\.rawValue).joined(separator: ", ")); the default follows the extension")
    private static let sampleRate = Option(
        "--sample-rate", "HZ", help: "By default the source's, or the nearest that the codec has")
    private static let channels = Option(
        "--channels", "N", help: "By default the source's, or as many as the codec has")
    private static let bitRate = Option("--bit-rate", "B", help: "For lossy codecs, such as 96k")
    private static let bits = Option(
        "--bits", "B", completion: .cases(of: Depth.self), help: "For lossless codecs: 8, 16, 24, 32 or float")
    private static let force = Option("--force", help: "Replace the file if it exists")
    static let options = [codec, sampleRate, channels, bitRate, bits, force]

    let replaces: Bool
    private let path: String
    private let container: Container
    private let codec: Codec?
    private let numbers: (sampleRate: Int?, channels: Int?, bitRate: Int?)
    private let depth: Depth?

    init(_ arguments: Arguments, path: String) throws(Failure) {
        let isPipe = path == OutputFile.standardOutput
        let path = isPipe ? "standard output" : path
        guard let container = isPipe ? .wav : Container(fileExtension: URL(fileURLWithPath: path).pathExtension) else {
            throw .usage(
                "\(path): the extension says what to write, and must be one of: \(Container.allCases.map(\.rawValue).joined(separator: ", "))."
            )
        }
        (self.path, replaces) = (path, arguments.has(Self.force))
        self.container = container
        codec = try arguments.choice(Self.codec)
        depth = try arguments.choice(Self.bits)
        let bitRate = try arguments.value(Self.bitRate, "bits per second, such as 96k") { word in
            let value = word.lowercased().hasSuffix("k") ? Double(word.dropLast()).map { $0 * 1000 } : Double(word)
            return value.flatMap { (1000...10_000_000).contains($0) ? Int($0) : nil }
        }
        numbers = (
            try arguments.integer(Self.sampleRate, in: 8000...384_000),
            try arguments.integer(Self.channels, in: Limits.channels), bitRate
        )
        _ = try plan(resembling: StreamFormat(codec: "", sampleRate: 48_000, channels: 1), triesEncoder: false)
        guard isPipe || replaces || access(path, F_OK) != 0 else {
            throw Failure("\(path): already exists; --force replaces it")
        }
    }

    /// What the user has asked for needs no warning.
    func unrequestedLosses(of plan: EncodingPlan, from source: StreamFormat) -> [String] {
        var wanted = source
        if numbers.channels != nil { wanted.channels = plan.channels }
        if depth != nil { (wanted.bits, wanted.isFloat) = (plan.bits, plan.isFloat) }
        return plan.losses(from: wanted)
    }

    func plan(resembling source: StreamFormat, triesEncoder: Bool = true) throws(Failure) -> EncodingPlan {
        var plan = EncodingPlan(container, codec: codec, resembling: source)
        // Opus always decodes at 48 kHz, whatever went in.
        if plan.codec != .opus { plan.sampleRate = numbers.sampleRate ?? plan.sampleRate }
        (plan.channels, plan.bitRate) = (numbers.channels ?? plan.channels, numbers.bitRate)
        if let depth { (plan.bits, plan.isFloat) = (Int(depth.rawValue) ?? 32, depth == .float) }
        do { try plan.check() } catch { throw .usage("\(path): \(error)") }
        if triesEncoder { try about(path) { try AudioWriter.check(plan) } }
        return plan
    }
}
