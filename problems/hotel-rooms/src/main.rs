fn main() -> std::process::ExitCode {
    harness::main::<hotel_rooms::HotelRooms>()
}
