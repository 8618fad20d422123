import BatonHost
import BatonRuntime

protocol DynamicStorage {
    var anyValue: Any { get }
}

/// What a stored `dynamic` property becomes, so that its observers are notified when it is set.
@propertyWrapper
public final class Dynamic<Value>: DynamicStorage, Sendable {
    private let storage: Locked<Value>

    /// The compiler writes calls to this.
    public init(wrappedValue: Value) { storage = Locked(wrappedValue) }

    /// Observers are notified before the setter returns.
    public var wrappedValue: Value {
        get {
            ObservedKeys.willRead(of: self)
            return storage.value
        }
        set {
            withExtendedLifetime(storage.exchange(newValue)) { ObservedKeys.didSet(of: self) }
        }
    }

    var anyValue: Any { wrappedValue }
}

extension Dynamic: Encodable where Value: Encodable {
    public func encode(to encoder: any Encoder) throws { try wrappedValue.encode(to: encoder) }
}

extension Dynamic: Decodable where Value: Decodable {
    public convenience init(from decoder: any Decoder) throws { self.init(wrappedValue: try Value(from: decoder)) }
}
