import Dramaturg

Part {
    property alias pointer: field.pointer

    note: qsTr("Kept inside the world, and shown to the player")
    title: qsTr("Portrait")
    wide: true

    PictureField {
        id: field
    }
}
