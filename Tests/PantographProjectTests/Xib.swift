/// Writes a xib of the class `Home`, drawn on the iPhone 13, whose every view and constraint has an outlet.
struct Xib {
    private var views = ""
    private var constraints = ""
    private var outlets = ""
    private var count = 0

    /// A view that is `y` from the top. `size` fixes its width and height, where they are given.
    mutating func add(
        _ tag: String, _ id: String, _ attributes: String = "", y: Int = 100, size: (Int?, Int?) = (nil, nil),
        holding inner: String = ""
    ) {
        let own = [("width", size.0), ("height", size.1)].compactMap { name, length in
            length.map { #"<constraint firstAttribute="\#(name)" constant="\#($0)" id="\#(id)-\#(name)"/>"# }
        }
        views += """
            <\(tag) id="\(id)" translatesAutoresizingMaskIntoConstraints="NO" \(attributes)>\(inner)
            <constraints>\(own.joined())</constraints></\(tag)>
            """
        connect(id)
        pin(id, "top", by: y)
    }

    /// Ties an edge to the same edge of the root. The constraint's id and outlet are like `titleLeading`.
    mutating func pin(_ id: String, _ edge: String, by constant: Int = 0) {
        let name = id + edge.prefix(1).uppercased() + edge.dropFirst()
        constraints += """
            <constraint firstItem="\(id)" firstAttribute="\(edge)" secondItem="root" secondAttribute="\(edge)"
            constant="\(constant)" id="\(name)"/>
            """
        connect(name)
    }

    mutating func connect(_ id: String) {
        count += 1
        outlets += #"<outlet property="\#(id)" destination="\#(id)" id="outlet\#(count)"/>"#
    }

    var text: String {
        """
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch">
        <device id="retina6_0" orientation="portrait"/><objects>
        <placeholder placeholderIdentifier="IBFilesOwner" id="-1" customClass="Home"><connections>
        <outlet property="view" destination="root" id="outlet"/>\(outlets)</connections></placeholder>
        <view id="root"><rect key="frame" x="0" y="0" width="390" height="844"/>
        <subviews>\(views)</subviews><constraints>\(constraints)</constraints></view>
        </objects></document>
        """
    }

    static let blue = #"<color key="backgroundColor" red="0" green="0" blue="1" alpha="1"/>"#

    /// Views of 200 and 150 at the ends of a row. They overlap by 30 on the SE 1.
    static var row: Xib {
        var xib = Xib()
        xib.add("view", "a", size: (200, 20), holding: blue)
        xib.add("view", "b", size: (150, 20), holding: blue)
        xib.pin("a", "leading")
        xib.pin("b", "trailing")
        return xib
    }

    /// The label `title`, 100 wide, which says "Go".
    static var title: Xib {
        var xib = Xib()
        xib.add("label", "title", #"text="Go""#, size: (100, nil))
        xib.pin("title", "leading")
        return xib
    }
}

extension Project {
    /// An app with one xib. `code` is the body of a method of its class, and starts on line 3. Nothing calls `show`, so
    /// it may run at any time, or never.
    init(
        _ xib: Xib, code: String = "", in method: String = "show", _ others: [String: String] = [:],
        configuration: String = "{}"
    ) throws {
        let files = [
            "Base.lproj/Home.xib": xib.text, ".git/HEAD": "",
            "Home.swift":
                "class Home: UIViewController { @IBOutlet var title: UILabel!\nfunc \(method)(model: Model) {\n\(code)\n}\n}",
        ]
        try self.init(files.merging(others) { $1 }, configuration: configuration)
    }
}
