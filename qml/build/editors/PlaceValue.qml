import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// A trait's or relation's value, whose label leads to what it names.
RowLayout {
    id: row

    required property string label
    // The pointer that the label leads to.
    required property string note
    required property string pointer
    property bool removable: false

    spacing: 8
    width: parent?.width ?? 0

    Pressable {
        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: row.removable ? 150 : 108
        implicitHeight: 26
        text: row.label
        tip: value.field.help

        contentItem: Words {
            text: row.label
            verticalAlignment: Text.AlignVCenter
        }

        onClicked: Navigation.go(row.note)
    }
    ValueField {
        id: value

        Layout.fillWidth: true
        label: row.label
        pointer: row.pointer
    }
    PushButton {
        Layout.alignment: Qt.AlignTop
        glyph: "x"
        iconOnly: true
        implicitHeight: 26
        text: qsTr("Back to the default")
        visible: row.removable

        onClicked: value.field.setGiven(false)
    }
}
