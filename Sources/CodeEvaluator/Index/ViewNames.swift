/// Tells from its name what a class of some library is.
package enum ViewNames {
    /// How the names of views and controllers end, and the class of UIKit's that stands in for each.
    private static let endings: [(ending: String, standIn: String)] = [
        ("TableViewController", "UITableViewController"), ("NavigationController", "UINavigationController"),
        ("TabBarController", "UITabBarController"), ("ViewController", "UIViewController"),
        ("AlertController", "UIViewController"), ("PickerController", "UIViewController"),
        ("SearchController", "UIViewController"), ("CollectionViewCell", "UICollectionViewCell"),
        ("ListCell", "UICollectionViewCell"), ("Cell", "UITableViewCell"), ("ImageView", "UIImageView"),
        ("TextView", "UITextView"), ("StackView", "UIStackView"), ("ScrollView", "UIScrollView"),
        ("TableView", "UITableView"), ("CollectionView", "UICollectionView"), ("WebView", "WKWebView"),
        ("MapView", "WKWebView"), ("Label", "UILabel"), ("Button", "UIButton"), ("TextField", "UITextField"),
        ("Switch", "UISwitch"), ("Slider", "UISlider"), ("Stepper", "UIStepper"), ("Control", "UIControl"),
        ("Picker", "UIView"), ("Box", "UIView"), ("Indicator", "UIView"), ("Toolbar", "UIView"),
        ("Bar", "UIView"), ("View", "UIView"),
    ]

    /// The class of UIKit's that stands in for one whose source is absent, if it is a view or a controller.
    package static func standIn(for name: String) -> String? {
        guard !name.hasPrefix("NS"), !name.hasPrefix("WKInterface"), !name.hasPrefix("Any") else {
            return nil
        }
        return endings.first { name.hasSuffix($0.ending) && name != $0.ending }?.standIn
    }
}
