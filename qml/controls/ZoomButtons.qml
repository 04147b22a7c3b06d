import QtQuick
import Dramaturg

// Zooms a view. The view forwards its keys here for +, - and 0.
Row {
    id: zoom

    readonly property real notch: 1.4
    // Without them the keys still work.
    property bool showsButtons: true

    signal fitted
    signal zoomed(factor: real)

    Keys.onDigit0Pressed: fitted()
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Plus || event.key === Qt.Key_Equal)
            zoomed(notch);
        else if (event.key === Qt.Key_Minus)
            zoomed(1 / notch);
    }

    PushButton {
        glyph: "zoom-out"
        iconOnly: true
        objectName: "zoomOut"
        text: qsTr("Zoom out")
        visible: zoom.showsButtons

        onClicked: zoom.zoomed(1 / zoom.notch)
    }
    PushButton {
        glyph: "zoom-in"
        iconOnly: true
        objectName: "zoomIn"
        text: qsTr("Zoom in")
        visible: zoom.showsButtons

        onClicked: zoom.zoomed(zoom.notch)
    }
    PushButton {
        glyph: "fullscreen"
        iconOnly: true
        objectName: "fit"
        text: qsTr("Fit it all in")
        visible: zoom.showsButtons

        onClicked: zoom.fitted()
    }
}
