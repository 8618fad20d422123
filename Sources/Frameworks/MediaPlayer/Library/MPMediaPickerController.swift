import BatonRuntime

/// Receives the user's choice on the main queue. Both methods are optional.
public protocol MPMediaPickerControllerDelegate: NSObjectProtocol {
    /// The user chose at least one item.
    func mediaPicker(
        _ mediaPicker: MPMediaPickerController, didPickMediaItems mediaItemCollection: MPMediaItemCollection)
    /// The user chose nothing, or the picker had no terminal or permission.
    func mediaPickerDidCancel(_ mediaPicker: MPMediaPickerController)
}

extension MPMediaPickerControllerDelegate {
    public func mediaPicker(
        _ mediaPicker: MPMediaPickerController, didPickMediaItems mediaItemCollection: MPMediaItemCollection
    ) {}
    public func mediaPickerDidCancel(_ mediaPicker: MPMediaPickerController) {}
}

/// Lets the user choose from the library: in a searchable list on the terminal, or as a test has scripted it.
open class MPMediaPickerController: NSObject, ContextBound, @unchecked Sendable {
    package let context = AppContext.current
    /// The kinds of item that it offers.
    public let mediaTypes: MPMediaType
    /// Receives the outcome of `present()`. It is not retained.
    open weak var delegate: (any MPMediaPickerControllerDelegate)?
    /// Whether the user may choose more than one. Set it before `present()`.
    open var allowsPickingMultipleItems = false
    /// The heading of the list.
    open var prompt: String?

    /// Offers only these kinds of item. Nothing shows until `present()`.
    public init(mediaTypes: MPMediaType) { self.mediaTypes = mediaTypes }

    public override convenience init() { self.init(mediaTypes: .any) }

    /// Takes the place of presenting the view controller. Without a terminal or permission, it cancels.
    open func present() {
        let query = MPMediaQuery(filterPredicates: [
            MPMediaPropertyPredicate(value: mediaTypes, forProperty: MPMediaItemPropertyMediaType)
        ])
        let items = query.items ?? []
        let songs = items.map {
            ($0.title ?? "", [$0.artist, $0.albumTitle].compactMap { $0 }.joined(separator: ", "))
        }
        context.host.choose(among: songs, prompt: prompt, allowsSeveral: allowsPickingMultipleItems) { [self] chosen in
            context.callBack { [self] in
                guard !chosen.isEmpty else { return delegate?.mediaPickerDidCancel(self) ?? () }
                delegate?.mediaPicker(self, didPickMediaItems: MPMediaItemCollection(items: chosen.map { items[$0] }))
            }
        }
    }
}
