/// First in, first out. An element that is taken is not kept alive, and a steady flow allocates nothing.
package struct Deque<Element>: RandomAccessCollection {
    @usableFromInline var storage: [Element?] = []
    @usableFromInline var head = 0

    @inlinable package init() {}

    @inlinable package var startIndex: Int { 0 }
    @inlinable package var endIndex: Int { storage.count - head }

    @inlinable package subscript(index: Int) -> Element { storage[head + index].unsafelyUnwrapped }

    @inlinable package mutating func append(_ element: Element) { storage.append(element) }

    @inlinable package mutating func popFirst() -> Element? {
        guard head < storage.count else { return nil }
        let first = storage[head].take()
        head += 1
        if 2 * head >= storage.count {
            storage.removeFirst(head)
            head = 0
        }
        return first
    }
}

/// Gives its elements back in the order of their keys. Those with equal keys keep the order in which they came.
package struct PriorityQueue<Key: Comparable, Element> {
    private var heap: [(key: Key, order: Int, element: Element)] = []
    private var inserted = 0

    package init() {}

    package var first: (key: Key, element: Element)? { heap.first.map { ($0.key, $0.element) } }

    package mutating func insert(_ element: Element, at key: Key) {
        inserted += 1
        heap.append((key, inserted, element))
        var child = heap.count - 1
        while child > 0, case let parent = (child - 1) / 2, precedes(child, parent) {
            heap.swapAt(child, parent)
            child = parent
        }
    }

    package mutating func popFirst() -> Element? {
        guard !heap.isEmpty else { return nil }
        heap.swapAt(0, heap.count - 1)
        let first = heap.removeLast()
        var parent = 0
        while case let left = 2 * parent + 1, left < heap.count {
            let child = left + 1 < heap.count && precedes(left + 1, left) ? left + 1 : left
            guard precedes(child, parent) else { break }
            heap.swapAt(child, parent)
            parent = child
        }
        return first.element
    }

    private func precedes(_ one: Int, _ other: Int) -> Bool {
        (heap[one].key, heap[one].order) < (heap[other].key, heap[other].order)
    }
}

/// Objects in the order in which they were added, without keeping them alive.
package struct WeakList<Element> {
    private var entries: [() -> Element?] = []

    package init() {}

    /// They stay alive until the control lock is free, so none is destroyed under it.
    package var elements: [Element] {
        let alive = entries.compactMap { $0() }
        Control.release(alive)
        return alive
    }

    /// Takes a closure that holds the object weakly, which saves a slow cast at every reading.
    package mutating func append(_ entry: @escaping () -> Element?) {
        if entries.count == entries.capacity {
            withExtendedLifetime(elements) { entries.removeAll { $0() == nil } }
            entries.reserveCapacity(2 * entries.count)
        }
        entries.append(entry)
    }
}
