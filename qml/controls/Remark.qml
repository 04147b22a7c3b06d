import QtQuick
import Dramaturg
import Dramaturg.App

// A sentence of explanation across its parent. It is there only while it has a text.
Words {
    color: Theme.textMuted
    lineHeight: 1.15
    visible: text !== ""
    width: parent?.width ?? 0
    wraps: true
}
