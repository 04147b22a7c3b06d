import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

// A dialog in the middle of the window. Escape closes it.
T.Popup {
    id: sheet

    default property alias body: column.data
    property alias buttons: buttons.data
    required property string title

    anchors.centerIn: T.Overlay.overlay
    closePolicy: T.Popup.CloseOnEscape
    focus: true
    implicitHeight: implicitContentHeight + 48
    modal: true
    padding: 24
    width: 460

    T.Overlay.modal: Rectangle {
        color: "#66000000"
    }
    background: Rectangle {
        border.color: Theme.frame
        color: Theme.panel
        radius: 12
    }
    contentItem: ColumnLayout {
        spacing: 16
        Accessible.name: sheet.title
        Accessible.role: Accessible.Dialog

        Words {
            Layout.fillWidth: true
            color: Theme.text
            font: Theme.headline
            text: sheet.title
            wraps: true
        }
        ColumnLayout {
            id: column

            spacing: 8
        }
        RowLayout {
            id: buttons

            Layout.alignment: Qt.AlignRight
            spacing: 8
        }
    }
}
