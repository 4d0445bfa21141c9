@table = constant ptr blockaddress(@jump, %next)
define ptr @jump(ptr %p) {
  indirectbr ptr %p, [label %next]
next:
  ret ptr blockaddress(@jump, %next)
}
define ptr @other() {
  %p = load ptr, ptr @table
  ret ptr %p
}
