define i32 @price(i1 %member) {
  %base = select i1 %member, i32 64, i32 1
  %bonus = zext i1 %member to i32
  %total = add i32 %base, %bonus
  ret i32 %total
}
