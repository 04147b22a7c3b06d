import QtQuick
import Dramaturg.App

// All text goes through this, so that nothing an author wrote is taken for markup.
Text {
    property bool wraps: false

    color: Theme.textSecondary
    elide: Text.ElideRight
    font: Theme.row
    maximumLineCount: wraps ? 40 : 1
    textFormat: Text.PlainText
    wrapMode: wraps ? Text.Wrap : Text.NoWrap
    Accessible.name: text
    Accessible.role: Accessible.StaticText
}
