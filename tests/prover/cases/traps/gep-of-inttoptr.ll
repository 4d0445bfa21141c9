; expect: refuted
; A pointer rebuilt from its own address may still point into a live object, so a small inbounds step from it is not always poison.
define ptr @src(ptr noundef dereferenceable(32) %buf) {
  %addr = ptrtoint ptr %buf to i64
  %back = inttoptr i64 %addr to ptr
  %field = getelementptr inbounds i16, ptr %back, i64 3
  ret ptr %field
}

define ptr @tgt(ptr noundef dereferenceable(32) %buf) {
  ret ptr poison
}
