import QtQuick
import Dramaturg.App

// A warning sign for 1, an error sign for 2, and nothing for 0.
Icon {
    required property int severity

    color: severity === 2 ? Theme.error : Theme.warning
    implicitHeight: 12
    implicitWidth: 12
    name: severity === 2 ? "x-circle-fill" : "exclamation-triangle-fill"
    visible: severity > 0
}
