import QtQuick
import Dramaturg

Part {
    note: qsTr("How typed commands are read")
    title: qsTr("Parser")
    wide: true

    Form {
        keys: ["adventure", "word_length", "view"]
        pointer: "/parser"
    }
}
