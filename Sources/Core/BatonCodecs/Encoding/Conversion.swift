import Foundation

/// Turns one file into another. The output appears only when it is complete, so a failure leaves
/// nothing behind and the output may be the input.
package struct Conversion {
    package enum Failure: Error {
        case reading(MediaError)
        case writing(MediaError)
        case cancelled
    }

    package let decoder: any AudioDecoder
    package let tags: Tags
    /// The part to convert, in seconds.
    package var time = 0..<Double.infinity

    package init(_ source: any ByteSource, _ decoder: any AudioDecoder) {
        self.decoder = decoder
        tags = Tags(of: source)
    }

    /// - Parameter onProgress: Receives the fraction completed, and returns false to cancel.
    package func write(_ plan: EncodingPlan, to path: String, onProgress: (Double) -> Bool) throws(Failure) {
        func writing<Value>(_ body: () throws(MediaError) -> Value) throws(Failure) -> Value {
            do { return try body() } catch { throw .writing(error) }
        }
        func reading<Value>(_ body: () throws(MediaError) -> Value) throws(Failure) -> Value {
            do { return try body() } catch { throw .reading(error) }
        }
        let format = decoder.format
        let (first, last) = (
            Int((min(time.lowerBound, 1e9) * Double(format.sampleRate)).rounded()),
            Int((min(time.upperBound, 1e9) * Double(format.sampleRate)).rounded())
        )
        let draft = DraftFile(for: path)
        let writer = try writing { () throws(MediaError) in
            try AudioWriter(path: draft.path, plan: plan, from: format, tags: tags, isLive: false)
        }
        if first > 0 { try reading { () throws(MediaError) in try decoder.seek(to: first) } }
        var position = first
        while position < last {
            let samples = try reading { () throws(MediaError) in try decoder.read(frames: min(8192, last - position)) }
            if samples.isEmpty { break }
            try writing { () throws(MediaError) in try writer.write(samples) }
            position += samples.count / format.channels
            guard
                onProgress(min(1, Double(position - first) / Double(max(1, min(last, decoder.length ?? last) - first))))
            else { throw .cancelled }
        }
        try writing(writer.finish)
        try writing(draft.publish)
    }
}
