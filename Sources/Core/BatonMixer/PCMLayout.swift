/// How one sample is stored, and the conversions between that and `Float`.
package struct PCMLayout: Equatable, Sendable {
    package static let float = PCMLayout(bits: 32, isFloat: true)

    /// In bytes.
    package var width: Int
    package var isFloat: Bool
    package var isBigEndian: Bool
    package var isUnsigned: Bool
    /// The integer that stands for 1 is 2 to this power.
    package var fractionBits: Int

    package init(bits: Int, isFloat: Bool = false, isBigEndian: Bool = false, isUnsigned: Bool = false) {
        width = bits / 8
        self.isFloat = isFloat
        self.isBigEndian = isBigEndian
        self.isUnsigned = isUnsigned
        fractionBits = bits - 1
    }

    /// Reads one plane, which holds `together` channels, into those channels of interleaved floats.
    package func read(
        _ plane: UnsafeRawPointer, frames: Int, together: Int, into output: UnsafeMutablePointer<Float>, channels: Int
    ) {
        if self == .float && together == channels {
            return UnsafeMutableRawPointer(output).copyMemory(from: plane, byteCount: frames * channels * width)
        }
        for channel in 0..<together {
            for frame in 0..<frames {
                output[frame * channels + channel] = load(plane + (frame * together + channel) * width)
            }
        }
    }

    /// The reverse of `read`. Integers are rounded to the nearest step, and clipped.
    package func write(
        _ input: UnsafePointer<Float>, channels: Int, to plane: UnsafeMutableRawPointer, frames: Int, together: Int
    ) {
        for channel in 0..<together {
            for frame in 0..<frames {
                store(Double(input[frame * channels + channel]), at: plane + (frame * together + channel) * width)
            }
        }
    }

    package func samples(in bytes: ArraySlice<UInt8>) -> [Float] {
        [Float](filling: bytes.count / width) { output, count in
            count = bytes.count / width
            bytes.withUnsafeBytes { [count] bytes in
                guard let plane = bytes.baseAddress, let output = output.baseAddress else { return }
                read(plane, frames: count, together: 1, into: output, channels: 1)
            }
        }
    }

    package func bytes(of samples: [Float]) -> [UInt8] {
        [UInt8](filling: samples.count * width) { output, count in
            if let plane = output.baseAddress {
                write(samples, channels: 1, to: plane, frames: samples.count, together: 1)
            }
            count = samples.count * width
        }
    }

    /// For samples that a `Float` cannot hold.
    package func bytes(ofWide samples: [Double]) -> [UInt8] {
        [UInt8](filling: samples.count * width) { output, count in
            guard let plane = output.baseAddress else { return }
            for (index, sample) in samples.enumerated() { store(sample, at: plane + index * width) }
            count = samples.count * width
        }
    }

    /// The most negative integer, without its sign.
    private var limit: Int { 1 &<< (width &* 8 &- 1) }

    @inline(__always)
    private func load(_ address: UnsafeRawPointer) -> Float {
        var word: UInt64
        switch width {
        case 1: word = UInt64(address.load(as: UInt8.self))
        case 2: word = UInt64(address.loadUnaligned(as: UInt16.self))
        case 3: word = UInt64(address.loadUnaligned(as: UInt16.self)) | UInt64((address + 2).load(as: UInt8.self)) << 16
        case 4: word = UInt64(address.loadUnaligned(as: UInt32.self))
        default: word = address.loadUnaligned(as: UInt64.self)
        }
        let spare = UInt64(truncatingIfNeeded: 64 &- width &* 8)
        if isBigEndian { word = word.byteSwapped &>> spare }
        if isFloat {
            return width == 4 ? Float(bitPattern: UInt32(truncatingIfNeeded: word)) : Float(Double(bitPattern: word))
        }
        let value =
            isUnsigned ? Int(truncatingIfNeeded: word) &- limit : Int(truncatingIfNeeded: word &<< spare) &>> spare
        return Float(value) / Float(1 &<< fractionBits)
    }

    @inline(__always)
    private func store(_ sample: Double, at address: UnsafeMutableRawPointer) {
        var word: UInt64
        if isFloat {
            word = width == 4 ? UInt64(Float(sample).bitPattern) : sample.bitPattern
        } else {
            let scaled = min(max(sample * Double(1 &<< fractionBits), Double(-limit)), Double(limit &- 1))
            // Adding and taking away 1.5 × 2^52 rounds without a call into the maths library.
            let value = sample.isNaN ? 0 : Int(scaled + 0x1.8p52 - 0x1.8p52)
            word = UInt64(truncatingIfNeeded: isUnsigned ? value &+ limit : value)
        }
        if isBigEndian { word = (word &<< UInt64(truncatingIfNeeded: 64 &- width &* 8)).byteSwapped }
        switch width {
        case 1: address.storeBytes(of: UInt8(truncatingIfNeeded: word), as: UInt8.self)
        case 2, 3:
            address.storeBytes(of: UInt16(truncatingIfNeeded: word), as: UInt16.self)
            if width == 3 { (address + 2).storeBytes(of: UInt8(truncatingIfNeeded: word >> 16), as: UInt8.self) }
        case 4: address.storeBytes(of: UInt32(truncatingIfNeeded: word), as: UInt32.self)
        default: address.storeBytes(of: word, as: UInt64.self)
        }
    }
}
