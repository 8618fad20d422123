/// A FIFO buffer with amortised constant cost per element.
package struct Backlog<Element> {
    private var storage: [Element] = []
    private var start = 0

    package init() {}

    package var count: Int { storage.count - start }
    package var isEmpty: Bool { count == 0 }
    package var elements: ArraySlice<Element> { storage[start...] }

    @_specialize(where Element == Float) @_specialize(where Element == UInt8)
    package mutating func append(_ elements: [Element]) { storage += elements }

    /// Removes and returns at most this many elements.
    @_specialize(where Element == Float) @_specialize(where Element == UInt8)
    package mutating func take(_ wanted: Int) -> [Element] {
        defer { drop(wanted) }
        return Array(elements.prefix(wanted))
    }

    @_specialize(where Element == Float) @_specialize(where Element == UInt8)
    package mutating func drop(_ wanted: Int) {
        start += max(0, min(wanted, count))
        guard start > count else { return }
        storage.removeFirst(start)
        start = 0
    }
}

extension Backlog<Float> {
    /// Reserves capacity, so that it does not allocate while it holds at most this many elements.
    package init(reserving capacity: Int) { storage.reserveCapacity(2 * capacity) }

    /// The closure may only append.
    package mutating func append(with fill: (inout [Float]) -> Void) { fill(&storage) }

    /// Appends exactly this many samples to the output. Silence makes up for what is missing.
    package mutating func move(_ wanted: Int, to output: inout [Float]) {
        output += storage[start..<start + min(wanted, count)]
        output.appendSilence(max(0, wanted - count))
        drop(wanted)
    }
}
