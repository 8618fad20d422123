import BatonCodecs

/// How far the loading of a value has come.
public enum AVKeyValueStatus: Int, Sendable {
    case unknown, loading, loaded, failed, cancelled
}

/// A property that `load(_:)` takes.
public class AVAnyAsyncProperty: @unchecked Sendable {}

/// A property of some type that `load(_:)` takes.
public class AVPartialAsyncProperty<Root>: AVAnyAsyncProperty, @unchecked Sendable {}

/// A property that `load(_:)` takes, with the type of its value.
public final class AVAsyncProperty<Root, Value>: AVPartialAsyncProperty<Root>, @unchecked Sendable {
    /// How far its loading has come.
    public enum Status {
        case notYetLoaded, loading
        case loaded(Value)
        case failed(NSError)
    }

    fileprivate let read: (Root) -> Value
    /// What it is for media that cannot be played, if that is an answer and not an error.
    fileprivate let whenUnplayable: Value?

    fileprivate init(whenUnplayable: Value? = nil, _ read: @escaping (Root) -> Value) {
        self.read = read
        self.whenUnplayable = whenUnplayable
    }
}

/// Something whose properties can be loaded without blocking.
public protocol AVAsynchronousKeyValueLoading {}

extension AVAsset: AVAsynchronousKeyValueLoading {}
extension AVAssetTrack: AVAsynchronousKeyValueLoading {}
extension AVMetadataItem: AVAsynchronousKeyValueLoading {}

extension AVAsynchronousKeyValueLoading {
    /// Loads a property and returns it.
    public func load<Value>(
        _ property: AVAsyncProperty<Self, Value>, isolation: isolated (any Actor)? = #isolation
    ) async throws -> Value {
        do {
            _ = try await (self as? AVAsset)?.loader.load()
        } catch let error as NSError
            where [AVError.Code.fileFormatNotRecognized, .decoderNotFound].map(\.rawValue).contains(error.code)
        {
            guard let answer = property.whenUnplayable else { throw error }
            return answer
        }
        return property.read(self)
    }

    /// Loads several properties and returns them in order.
    public func load<First, Second, each Rest>(
        _ first: AVAsyncProperty<Self, First>, _ second: AVAsyncProperty<Self, Second>,
        _ rest: repeat AVAsyncProperty<Self, each Rest>, isolation: isolated (any Actor)? = #isolation
    ) async throws -> (First, Second, repeat each Rest) {
        _ = try await (self as? AVAsset)?.loader.load()
        return (first.read(self), second.read(self), repeat (each rest).read(self))
    }

    /// The property if it has loaded, without starting to load it.
    public func status<Value>(of property: AVAsyncProperty<Self, Value>) -> AVAsyncProperty<Self, Value>.Status {
        guard let loader = (self as? AVAsset)?.loader else { return .loaded(property.read(self)) }
        return switch loader.outcome {
        case .success: .loaded(property.read(self))
        case .failure(let error): .failed(error.error(about: loader.address.url))
        case nil: loader.status == .loading ? .loading : .notYetLoaded
        }
    }
}

extension AVPartialAsyncProperty where Root: AVAsset {
    public static var duration: AVAsyncProperty<Root, CMTime> { .init { $0.duration } }
    public static var isPlayable: AVAsyncProperty<Root, Bool> { .init(whenUnplayable: false) { $0.isPlayable } }
    public static var isReadable: AVAsyncProperty<Root, Bool> { .init(whenUnplayable: false) { $0.isReadable } }
    public static var tracks: AVAsyncProperty<Root, [AVAssetTrack]> { .init { $0.tracks } }
    public static var metadata: AVAsyncProperty<Root, [AVMetadataItem]> { .init { $0.metadata } }
    public static var commonMetadata: AVAsyncProperty<Root, [AVMetadataItem]> { .init { $0.commonMetadata } }
    public static var availableMetadataFormats: AVAsyncProperty<Root, [AVMetadataFormat]> {
        .init { $0.availableMetadataFormats }
    }
    public static var lyrics: AVAsyncProperty<Root, String?> { .init { $0.lyrics } }
    public static var availableChapterLocales: AVAsyncProperty<Root, [Locale]> { .init { $0.availableChapterLocales } }
}

extension AVPartialAsyncProperty where Root: AVAssetTrack {
    public static var timeRange: AVAsyncProperty<Root, CMTimeRange> { .init { $0.timeRange } }
    public static var naturalTimeScale: AVAsyncProperty<Root, CMTimeScale> { .init { $0.naturalTimeScale } }
    public static var estimatedDataRate: AVAsyncProperty<Root, Float> { .init { $0.estimatedDataRate } }
}

extension AVPartialAsyncProperty where Root: AVMetadataItem {
    public static var value: AVAsyncProperty<Root, (any NSCopying & NSObjectProtocol)?> { .init { $0.value } }
    public static var stringValue: AVAsyncProperty<Root, String?> { .init { $0.stringValue } }
    public static var numberValue: AVAsyncProperty<Root, NSNumber?> { .init { $0.numberValue } }
    public static var dataValue: AVAsyncProperty<Root, Data?> { .init { $0.dataValue } }
}
