import QtQuick

Image {
    required property int size

    source: "qrc:/icons/dramaturg.svg"
    sourceSize.height: size
    sourceSize.width: size
    Accessible.ignored: true
}
