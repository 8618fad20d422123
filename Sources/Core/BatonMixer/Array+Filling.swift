extension Array {
    /// `init(unsafeUninitializedCapacity:)`, which for a capacity of 0 writes to the storage that all empty arrays share.
    @inlinable
    package init(
        filling capacity: Int, with fill: (inout UnsafeMutableBufferPointer<Element>, _ count: inout Int) -> Void
    ) {
        if capacity > 0 { self.init(unsafeUninitializedCapacity: capacity, initializingWith: fill) } else { self = [] }
    }
}

extension [Float] {
    package mutating func appendSilence(_ count: Int) {
        if capacity == 0 {
            self = Self(repeating: 0, count: count)
        } else {
            append(contentsOf: repeatElement(0, count: count))
        }
    }

    /// Appends this many zeros, and lets the closure write over them. It allocates only if the array has to grow.
    package mutating func append(count added: Int, filling fill: (UnsafeMutablePointer<Float>) -> Void) {
        guard added > 0 else { return }
        appendSilence(added)
        withUnsafeMutableBufferPointer { if let base = $0.baseAddress { fill(base + $0.count - added) } }
    }

    /// Empties it, and keeps its memory.
    package mutating func clear() { removeAll(keepingCapacity: true) }

    package init(reserving capacity: Int) {
        self = []
        reserveCapacity(capacity)
    }
}
